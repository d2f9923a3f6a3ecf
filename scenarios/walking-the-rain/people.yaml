people:
  mentor:
    name: Gudrun
    pronouns: she
    age: adult
    role: "the cloud-drover who taught you"
    look: "She is seventy, and as weathered as a gatepost. Her crook is twelve feet long, and lately she taps the ground with it as she goes."
    manner: blunt
    want: "to bring in her hundredth cloud"
    fear: "being given a chair by the stove"
    secret: {truth sight: "lost most of her sight last winter, and has been walking the road from memory", else: "promised her knees that this drove would be the last"}
    regard: 1
    at: fold
    talk:
      - says: "“Slack string, steady feet, and never sneeze under it,” says Gudrun. “That's the trade. The other fifty years is practice.”"
      - about: [cloud, shrinking, smaller, mizzle]
        says:
          truth sight, knows who: "“I know what I've done to it. I can feel every hole.” Her jaw sets. “Not in front of the boy.”"
          truth sight: "“Moths,” says Gudrun. “Cloud moths. Very bad this year.” You have never heard of them, and she taught you."
          else: "“They lose a bucket a day to the sun. This one's losing a pond, and at night. That's hands, that is.”"
      - about: [eyes, sight, see, blind, crook, spectacles]
        says:
          truth sight, knows who: "“Light and dark, and a bit round the edges. Ninety-nine clouds, and I'd have liked to see the hundredth.”"
          truth sight: "“I can see a gnat on the next mountain,” says Gudrun, to a spot just beside your ear."
          else: "“It's my knees that want the stick. There's nothing wrong with my eyes, and you've egg on your collar.” You have."
      - {about: [rain, raining, drove, advice], says: "“You can't make them. I knew one hang three weeks over a field, till the under-drover owned up about the cheese. Then we nearly lost the cart.”", do: [clue old-drove]}
      - about: [dowager, storm, thunder]
        says: {knows storm: "“Drop the string? Fifty years I've been told to hang on to it.” She chews on that. “It'd have to be very fond of us.”", else: "“Oldest storm in the mountains. She's had four clouds off me and one eyebrow, and I never did learn why.”"}
      - {about: [youngster, clerk], says: "“The boy's too fond and the clerk's too tidy. Neither of them sleeps. I'd take them over most.”"}
    epilogue:
      truth sight, won be-her-eyes: "Gudrun brings in her hundred-and-first cloud the next spring, with Pim walking ahead and calling out the branches. She says that he talks too much."
      truth sight: "Gudrun gives up droving without saying why. She sits outside the fold with her face tipped up, and can still tell you what is going over."
      knows tinder-left: "It is the first cloud that Gudrun ever failed to deliver. She walks with Tinder's carts as far as the first good well."
      knows sunday-gutters: "Gudrun hangs up her string. Every Sunday she sets out a second chair, and listens for your step."
      ally mentor: "Gudrun hangs up her string. She sends you her own long crook, with a label: YOU'LL DO."
      else: "Gudrun cuts a notch in her crook for her hundredth cloud, and goes to put her knees in a hot spring."
  youngster:
    name: Pim
    pronouns: he
    age: child
    role: "the boy who raised the cloud"
    look: "He is nine, and has been slightly damp since last spring. There are dark rings under his eyes."
    manner: nervous
    want: "to stay with Mizzle"
    fear: "goodbyes"
    secret: {truth love: "wrung Mizzle out every night, so that it would be too small to rain", else: "cried for home every night, inside the cloud, where it would not show"}
    at: fold
    talk:
      - says: "“It likes being scratched underneath,” says Pim. “Your arm goes right in, but it still likes it.”"
      - about: [shrinking, smaller, night, sleep, tired]
        says:
          truth love, knows who: "“I do it gently,” says Pim, to his boots. “I always warm my hands.”"
          truth love: "“I sleep right through. I expect it's just a small sort of cloud. I expect they'd rather have a different one.”"
          else: "“I try to stay up and guard it, but I always drop off. Then in the morning there's less.” His chin wobbles."
      - {about: [cloud, mizzle, found, raised], says: "“It was stuck in our gooseberries, the morning after the Dowager went over. I kept it in the teapot. She's been hanging about ever since.”", do: [clue foundling]}
      - about: [rain, raining, tinder]
        says: {truth love: "“Can we talk about something else?” says Pim. Overhead, Mizzle has gone hard and lumpy.", else: "“It comes back, you know. Down the river and up again. I've sewn it a name tape.”"}
      - {about: [mood, feelings, shape, copy], says: "“It does whatever you're doing inside. When I had to keep Mum's present secret, it went like a turnip.”", do: [clue copies]}
      - {about: [mentor, clerk], says: "“Gudrun gets up in the night. So does Tibor. They both say it's to look at the mule.”"}
    epilogue:
      truth love, won tell-pim: "Pim follows the water all the way down to the lake, and waits. In April a wisp gets up off it, and goes straight to his teapot."
      truth love: "Pim goes home very quiet. For a long time he will not have another pet, not even a tadpole."
      likes youngster: "Pim writes to say that he has a fog now, and has named it after you. It is slow in the mornings, but it means well."
      else: "Pim walks home with the string wound round his hand, looking up so often that he falls in two streams."
  clerk:
    name: Tibor
    pronouns: he
    age: adult
    role: "the water clerk of Tinder"
    look: "A long, dusty man with a water tank key on a ribbon. He drinks half of every cup, and looks about for somewhere to save the rest."
    manner: formal
    want: "to deserve the trust of his town"
    fear: "four hundred people looking at him"
    secret: {truth cistern: "left the tap of the town's last water tank running, and locked the lid on an empty tank", else: "sold his own house to pay for the cloud, and told the town that there was a fund"}
    at: fold
    talk:
      - says: "“Forgive my staring,” says Tibor. “That is a puddle, is it not? And it belongs to nobody?”"
      - about: [trunk, luggage, clink, bottles, mule]
        says:
          truth cistern, knows who: "“Bottles,” says Tibor. “I have done the sum. I should need eleven thousand more. I keep doing it, in case.”"
          truth cistern: "“Cups. Empty cups. No, you may not; the hinge is delicate.” Something inside goes glug, and he coughs over it."
          else: "He lifts the lid. It is full of little tin cups, each with a name on. “From the school. They wanted to be sure of a place in the queue.”"
      - about: [cistern, tank, key, tap, water]
        says: {truth cistern: "“The reserve is entirely as it should be. Thirty days' drinking. Nobody has any reason to look.”", else: "“Thirty days' drinking, and nothing for the fields. I check the tap four times a night.”"}
      - {about: [tinder, town, drought, home], says: "“Three years. We have children who think that an umbrella is for the sun. They all came to see me off, you know. They had made a banner.”"}
      - {about: [cloud, shrinking, smaller, mizzle], says: {truth cistern: "“Some settling of the contents is usual in transit,” says Tibor, and drops his pencil.", else: "“Nine per cent a night, and nothing by day. I have drawn a graph. I cannot bear to look at it.”"}}
      - {about: [money, paid, fund, house], says: {"likes clerk, not truth cistern": "“There was no fund. There was my house. It was rather large for one, and I shall like the office floor.”", else: "“It was paid for out of a fund,” says Tibor. “An ordinary one.”"}}
    epilogue:
      truth cistern, won stand-by-tibor: "Tinder is furious with Tibor for a week, and then asks him to carry on, since nobody alive is less likely to leave a tap running."
      truth cistern: "Tibor leaves the water tank key on his desk with a letter, and takes a job in a lighthouse. The letter owns up to everything. He wishes that he had said it aloud."
      knows tinder-left: "Tibor is the last to leave Tinder. He takes down the town's welcome banner, folds it in eight, and signs for it."
      likes clerk: "It gets out that Tibor sold his own house to pay for the cloud. He leaves the office one evening to find the neighbours building him another."
      knows story-out: "Tibor writes the whole journey down in his account book. He has heard about your worst mistake, like everyone who slept in that hut, and has left it out."
      else: "Tibor writes the whole journey down in his account book, and sometimes takes it out to read."
  rival:
    name: Calla
    pronouns: she
    age: young-adult
    role: "a Wanderer with a plan of her own"
    look: "She is harnessed to a sledge, and on the sledge, under straw, is a piece of glacier. Both of them are dripping."
    manner: blunt
    want: "to save Tinder first, with ice"
    fear: "having been wrong for eighty miles"
    secret: "asked to be Gudrun's pupil, the year that Gudrun chose you"
    at: road
    talk:
      - says: "“Ice doesn't have moods,” says Calla. “Ice doesn't need its tummy tickled. See you in Tinder.”"
      - {about: [ice, sledge, glacier, melting], says: {likes rival: "“It was the size of a cottage. Don't be kind about it, I've a long way still to pull.”", else: "“It isn't melting. It's getting more concentrated.”"}}
      - {about: [tracks, trail, camp, saw, shrinking], when: [likes rival], says: "“I've been in your tracks since the valley, with my nose a foot from the ground. You want to know what I see down there?”", do: [clue trail]}
      - {about: [tracks, trail, camp, saw, shrinking], when: [not likes rival], says: "“I haven't noticed a thing. I'm not following you. I'm in front, from behind.”"}
      - {about: [mentor, pupil, drover], says: "“Never wanted to be a drover. Who told you that? Does she ever mention me?”"}
      - {about: [dowager, storm], says: "“She's had my tow rope twice, and never touched me. I call that rude.”"}
    epilogue:
      likes rival: "Calla, who once asked to be a drover and was turned down, comes to the cloud fold in spring and asks again. This year there is a place."
      else: "Calla is next heard of in the far north, trying to deliver a hot spring."
  pedlar:
    name: Bartolo
    pronouns: he
    age: adult
    role: "a pedlar of umbrellas"
    look: "He carries forty umbrellas, a hatstand to show them on, and a drawer of oddments that actually sell."
    manner: sly
    want: "to be in Tinder, with stock, when it rains"
    fear: "a long spell of fine weather"
    secret: "always loved getting soaked, and never once put up an umbrella of his own"
    at: market
    talk:
      - says: "“Looks like rain,” says Bartolo, gazing at Mizzle as other men gaze at gold."
      - {about: [customer, bought, sold, party, shrinking], when: [likes pedlar], says: "“I never discuss a customer. I might discuss a sale, and you might happen to be standing there.”", do: [clue purchase]}
      - {about: [customer, bought, sold, party, shrinking], when: [not likes pedlar], says: "“Your lot? Never served any of them.” He nudges the oddments drawer shut with his hip. “People tell a pedlar things because he forgets.”"}
      - {about: [dowager, storm, lightning], says: "“Forty steel spikes on my back, and she's never looked at me. But tie up a goat, or fly a kite, and bang.”", do: [clue tethers]}
      - {about: [umbrella, umbrellas], says: "“The big green one sleeps six. It has also been a boat and, for eleven seconds, a bird.”"}
      - {about: [tinder, drought], says: "“Four hundred heads and not one covered. I lie awake.”"}
    epilogue:
      knows rained: "Bartolo reaches Tinder with forty umbrellas and cannot sell one, because nobody will stay under it. He is seen dancing in a gutter with his hat off."
      else: "Bartolo relabels his stock as parasols, and does well, and takes no pleasure in it."
  grower:
    name: Oda
    pronouns: she
    age: adult
    role: "the pear-grower"
    look: "One shoulder is lower than the other, from the bucket. She has put on a clean apron to ask you."
    manner: warm
    want: "to keep seven trees alive for one more year"
    fear: "begging"
    secret: "gave the trees her own drinking water, every other day since June"
    at: orchard
    talk:
      - says: "“You'll have a pear,” says Oda. It is last year's, dried, and it is the only one on the plate."
      - {about: [trees, pears, orchard, children], says: "“One for each child, planted the day they came. They're all over the world now. I tell the trees what I'd tell them.”"}
      - {about: [water, spring, bucket], says: "“The spring's moved down the hill, two miles. I manage. I have plenty for myself.” Her lips are cracked."}
      - {about: [rain, cloud, drover], says: "“You can squeeze a shower out of one, but a real rain it has to give. My father drove them. Shut mouth, shut sky, he used to say.”", do: [clue proverb]}
      - {about: [tinder, town], says: {won keep-rain: "“You did right. I'd be obliged if you did it somewhere I can't see.”", else: "“Four hundred of them and one of me. I can count. I only thought I'd ask.”"}}
    epilogue:
      won water-pears: "Oda plants an eighth tree. When her children write to ask whose it is, she tells them about you."
      knows pear-twig, knows rained: "The twig that Oda gave you takes root beside Tinder's water tank. She walks over the pass to see it, and tells it to stand up straight."
      likes grower, won hear-names: "Oda still puts out a plate for passing drovers. She says that you listened to all seven names, and that most people stop at three."
      likes grower: "Oda still puts out a plate for passing drovers, and asks each of them for news of you."
      else: "Oda goes indoors now when a cloud is led past."
  counter:
    name: Yun
    pronouns: they
    age: adult
    role: "the thunder-counter of the pass"
    look: "Their hair stands straight up, and has done for thirty years. Their lips move after every flash."
    manner: dreamy
    want: "to understand one whole sentence of thunder"
    fear: "that it has only ever been noise"
    secret: "said good night to the Dowager every evening, and once thought that she answered"
    at: shrine
    talk:
      - says: "“Six, seven, hello, nine,” says Yun. The thunder arrives. “Two miles. She's walking slowly, for her.”"
      - {about: [dowager, storm, ledger, book], says: "“She's gone for every led cloud in my book but one. That drover fell over a marmot, and let go of everything.”", do: [clue ledger]}
      - {about: [thunder, language, word], says: {knows storm: "“So that's the word. Thirty years I've had it down as MINE, and it's COME HOME.”", else: "“She has one word that she says over and over. I have it down as MINE, but it goes up at the end.”"}}
      - {about: [party, asked, worry, shrinking], says: "“One of yours took me aside just now. Such an odd question. I gather that I'm not the first to be asked it.”", do: [clue worry]}
      - {about: [danger, afraid, lightning, hair], says: "“Oh, it's perfectly safe up here,” says Yun, who would like some company. Their spoon has been welded to their mug."}
    epilogue:
      won drop-string: "Yun publishes A First Book of Thunder. It has one word in it, and you are thanked at the front."
      knows second-opinion: "Yun goes on counting, and shows every visitor the page of the ledger that you wrote on. It is headed Colleagues."
      else: "Yun goes on counting, and enters your crossing as Loud, With Visitors."
