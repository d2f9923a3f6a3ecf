title: The Star Down the Well
system: eulab
pitch: "The star that travellers steer by has fallen down a well, and forty people are out in the dark without it."
tags: [confinement]

truths:
  weary:
    text: "The Homing Star jumped. Ever since a well-keeper began selling wishes on it, it has been loaded with more than it can carry, and it will rise only if people take them back."
    cast: {culprit: wellkeeper}
  netted:
    text: "The moles fished the star down by its reflection. The well-keeper's new roof cut off the one sunbeam that warmed their nursery, and the star is staying until the babies have another."
    cast: {culprit: forewoman}

menace:
  name: "the fallen star"
  question: "What is keeping the Homing Star underground?"
  stakes: "The autumn caravan is lost without it, and a star that stays down too long goes out."
  nature: "The star is the size of a lamb and about as worldly. It cannot refuse anyone who needs it, and it dims a little every hour."
  steps:
    - "A pigeon comes in from the caravan. The note says, “Have passed same rock three times. Please advise.”"
    - "The glow in the well has sunk from white to yellow. Above, the neighbouring stars have begun to drift, with nothing to line up on."
    - "A second pigeon arrives, on foot. The caravan is down to its last barrel, and has split into two opinions."
    - "The light in the well is the red of a dying coal. Frost is forming on the bucket."
  omens:
    - "Every compass needle in town is pointing at the floor."
    - "A moth is trying to get into the ground."
    - "You dream of holding a door open for a line of people that has no end."

people:
  star:
    name: Little Homing
    pronouns: it
    age: ageless
    role: "the fallen star"
    look: "Lamb-sized, too bright to look at straight, and apologetic about it."
    manner: dreamy
    want: "to let nobody down"
    fear: "the word “please”"
    secret: {truth weary: "let go of the sky on purpose", else: "could have slipped the net at any time"}
    at: deep
    talk:
      - says: "“You're much bigger than you look from home,” says {{ star }}. “I'd thought that you were all hat.”"
      - about: [fall, sky, why, home]
        says: {truth weary: "“I slipped. It was very slippery. Did you want something? It's quite all right if you do.”", else: "“I'm stuck fast,” it whispers, tucking a loose bit of net back over itself. “Do keep your voice down.”"}
    epilogue:
      knows risen: "On any clear night, however lost you are, one star is standing a little out of its place to be nearer to you."
      knows shining-sleeves: "Your sleeves never quite stop shining. On bad nights you can read by them."
      else: "Standing so near a star has left you with one five-pointed freckle, which never fades."
  wellkeeper:
    age: adult
    role: "the keeper of the well"
    look: "A new waistcoat, a money apron, and the hands of somebody who used to haul buckets."
    manner: sly
    want: "never to be poor again"
    fear: "being the cause of it"
    secret: {truth weary: "sold nine thousand wishes, each one guaranteed", else: "threw away three very small letters of complaint"}
    at: wellhead
    talk:
      - says: "“Looking down is a penny,” says {{ wellkeeper }}. “No. Sorry. Habit.”"
      - {about: [wishes, roof, business, star], says: "“A few improvements, that's all. A roof, a turnstile, a bit of advertising. Nobody has complained. Nobody of any size.”"}
    epilogue:
      knows risen: "{{ wellkeeper }} gives up selling wishes, and sells water instead. It turns out to be very good water."
      else: "{{ wellkeeper }} puts up a notice saying CLOSED, and sits beside it, looking down."
  forewoman:
    name: Mrs Delve
    pronouns: she
    age: adult
    role: "the forewoman of the moles"
    look: "Knee-high, in black velvet and dark spectacles, with a shovel for each hand."
    manner: blunt
    want: "to do right by her own"
    fear: "large people with good intentions"
    secret: {truth netted: "fished a star out of the sky with a hairnet", else: "promised a guest that nobody would be let in"}
    at: warren
    talk:
      - says: "“Mind the ceiling,” says {{ forewoman }}. “It's somebody's floor.”"
      - {about: [star, light, net], says: "“What star? We're moles. We wouldn't know one if we saw it.” She adjusts her dark spectacles."}
    epilogue:
      likes forewoman: "Wherever you camp from now on, the moles have softened the ground for you."
      else: "{{ forewoman }} sends the town a bill for damage to ceilings."
  waiter:
    age: child
    role: "the caravan leader's child"
    look: "Seven years old, in a grown-up's scarf, facing the road."
    manner: nervous
    want: "to see the caravan come in"
    fear: "having wished too hard"
    secret: "wished on the star a hundred times on the night that it fell"
    at: wellhead
    talk:
      - says: "“Mum says just keep it over your left shoulder and you can't go wrong,” says {{ waiter }}. “What does she do if it isn't there?”"
    epilogue:
      knows risen, holding mole_muffler: "{{ waiter }} is asleep when the caravan comes in, with the moles' muffler on one thumb, and is carried to bed by Mum."
      knows risen: "{{ waiter }} is asleep when the caravan comes in, and is carried to bed by Mum."
      else: "{{ waiter }} is at the roadside when the caravan straggles in, and says that next time Mum must tie a very long string to the gate."

places:
  wellhead:
    name: "the wishing well"
    look: "An old stone well has been given a turnstile and a smart tin roof, with one small hatch for viewing the star. Light is coming up it."
    tags: [outdoors, public]
    features: {"roof, hatch": "Put up this summer. The hatch is opened only at night, for customers.", "sign, turnstile": "WISH ON THE HOMING STAR! RESULTS GUARANTEED!", "rope, bucket, windlass": "The bucket would take one person, folded."}
  shaft:
    name: "the well shaft"
    look: "Wet stone goes up to a coin of sky and down to a glow. Ferns grow upside down here, towards the new light."
    tags: [indoors, dark, water]
    features: {"ferns, stones": "Centuries of dropped things have lodged among them, mostly spectacles.", "ledge, door": "A round door, a foot high, with a boot scraper."}
  warren:
    name: "the moles' town"
    look: "Streets of polished earth wind away under a ceiling of roots. You can go anywhere, on your elbows."
    tags: [indoors, dark]
    features: {"roots, ceiling": "Carrots hang from it like lamps, each with an owner's ticket.", "streets, signs": "The signs are smells."}
  deep:
    name: "the star's cave"
    look: "A round cave beside a black lake, lit like noon. Every drip has a rainbow in it."
    tags: [indoors, water]
    features: {"lake, water": "Blind white fish have gathered in a ring, to feel the shine.", "drips, rainbow": "The colours are getting fewer."}

things:
  goggles: {name: "the dark spectacles", look: "Mole-sized. They will do for one eye at a time.", at: warren}
  long_line: {name: "the town's long line", look: "Bell ropes, reins and washing lines, with a peg still on.", at: market}
  hauling_mittens: {name: "the pair of hauling mittens", look: "The palms are worn as smooth as a saddle."}
  roof_spanner: {name: "the spanner for the well roof", look: "It has been used once."}
  well_lantern: {name: "the lantern from the well", look: "Full of oil, with a fern growing out of the top."}
  mole_muffler: {name: "the mole-sized muffler", look: "Four inches long, with a fringe. It is meant for the child by the road."}

revelations:
  lift:
    question: "How does a star get back up?"
    text:
      knows light-as-laugh or knows old-fall: "A star cannot be hauled. It weighs as much as whatever is on its mind, and rises by itself once that is seen to."
      else: "It seems that a star grows heavy when something troubles it. If the trouble were seen to, it might rise by itself."
    vision: "An anvil laughs, and floats away."
  burden:
    question: "What is on the star's mind?"
    text:
      truth weary: "The star is crushed under all the wishes sold at the well. It might rise if people took them back."
      knows takings, knows mole-talk or knows star-talk: "The well's new roof keeps the sun from the moles' nursery, so the star is staying to warm their babies."
      knows mole-talk or knows star-talk: "The star is staying to keep the moles' babies warm. The well's new roof must have cut off their sunshine."
      else: "The well's new roof has cut off the moles' sunshine. The star may be staying to keep them warm."
    vision: {truth weary: "A donkey, somewhere beneath a mountain of parcels.", else: "A row of pink thumbs, shivering under a tin lid."}
clues:
  old-fall: {reveals: lift, about: [market, mentor], text: "The last star that fell broke every chain in the county, then floated off when somebody cheered it up."}
  light-as-laugh: {reveals: lift, about: [star, deep], text: "When the star forgets its troubles for a moment, it lifts off the ground."}
  sinking: {reveals: lift, about: [shaft], text: "The star fell lightly at first, and grew heavier all the way down."}
  in-the-shaft:
    reveals: burden
    about: [shaft]
    text: {truth weary: "The shaft is strewn with wishes that the star shed as it fell, each as heavy as a brick.", else: "A chain of tiny mirrors runs down the shaft, set to catch a noon sunbeam that no longer comes."}
  takings:
    reveals: burden
    about: [wellkeeper, market]
    text: {truth weary: "The star used to get a dozen wishes a year. Since the keeper began selling them, it has had nine thousand.", else: "Three tiny letters from the moles begged the well-keeper to take the roof off before the cold weather."}
  mole-talk:
    reveals: burden
    about: [forewoman, warren]
    text: {truth weary: "The moles are hiding the star at its own request, and have banned the words “I wish”.", else: "The moles' nursery is icy and empty, and all the cots have been carried down to the star."}
  star-talk:
    reveals: burden
    about: [star, deep]
    text: {truth weary: "The star mutters an endless list of other people's wants, and dreads being asked for more.", else: "The star is curled round something small that squeaks, and the net on it is not even tied."}

scenes:
  it-falls:
    kind: opening
    title: "A gap in the sky"
    question: "Who is going down the well?"
    place: wellhead
    people: [wellkeeper, waiter]
    mood: danger
    text: "Travellers find their way at night by the Homing Star. You are following it into {{ words.town }} when it wobbles and falls, through a hatch in the new tin roof of the wishing well. {{ wellkeeper }}, {{ wellkeeper.role }}, stops selling wishes and stares. A caravan of traders is still out in the wilds. “How will Mum find the way home?” says {{ waiter }}, {{ waiter.role }}."
    features: {"sky, gap": "The other stars look like a smile with a tooth out.", scarf: "It smells of pack animals and cinnamon."}
    pressure: "While the grown-ups argue, {{ waiter }} has climbed into the bucket to fetch the star. The catch on the handle is starting to slip."
    close:
      won swear-to-go: "“Forty people in that caravan, and nothing to steer by,” says {{ wellkeeper }}. “You had better be quick.” Somebody dusts the bucket for you."
      settled: "“Forty people in that caravan, and nothing to steer by,” says {{ wellkeeper }}, {{ wellkeeper.role }}. Somebody must go down after the star. Everyone looks at the bucket, and then at you."
      else: "{{ waiter }} is going down in the bucket when a long scarf jams the handle. Once the child is safe, the town agrees that forty travellers need that star, and that a Wanderer like you should be the one to fetch it."
    twists:
      - {id: crowd-wishes, move: raise-stakes, why: "Nobody has ever had a star so handy.", text: "People are running up in their nightclothes to shout wishes down the well. There is a far-off groan, and the light sinks a good deal lower.", do: [clock +1]}
    actions:
      hear-it-land:
        label: "Put your head over the edge and listen to it fall"
        like: ["look down the well", "listen"]
        success: "The star is still drifting down, like a feather. Then it says, “Oh dear,” in a small clear voice, and drops faster. “Oh, the poor things,” it says, and falls like a rock."
        do: [clue sinking]
      not-your-fault:
        label: "Crouch down and ask {{ waiter }} what the matter really is"
        like: ["comfort the child"]
        goal: mend
        target: waiter
        roll: empathy
        tags: [comfort]
        stake: "mental Helpless"
        success: "“I wished on it a hundred times tonight. I think I pulled it out of the sky.” You say that nobody of seven is that strong. {{ waiter }} gives you a toffee for the star."
        do: [regard waiter +2: "you said that a child's wishing could not pull down a star", item: "a toffee for the star"]
        failure: "You say that Mum is sure to be fine. “How do you know?” says {{ waiter }}, really asking."
        after:
          failure:
            move: offend-someone
            why: "A child knows when a grown-up is guessing."
            text: "You do not know, and it shows. “Everybody says that,” says {{ waiter }}, and moves a step further from you, and a step nearer to the well."
            do: [regard waiter -1: "you said that Mum was fine without knowing"]
          setback:
            move: misunderstanding
            why: "The keeper thinks that you are blaming the wishes."
            text: "{{ wellkeeper }} has caught the word “wished”, and bristles. “There's nothing wrong with wishing. Who's been saying so? Have you come here to make trouble?”"
            do: [regard wellkeeper -1: "you seemed to blame the wishing well"]
          opportunity:
            move: gain-edge
            why: "The child knows the caravan's ways."
            text: "{{ waiter }} sniffs, and whistles three notes. “That's Mum's whistle. If you do it, she has to whistle back, however far off she is. It's the rule.”"
            do: [fact mums-whistle: "The caravan leader always answers a whistle of three notes."]
      sound-the-well:
        label: "Drop a pebble and work out the depth"
        like: ["measure the well"]
        when: [beats 1-]
        roll: cunning
        stake: "mental Daunted"
        success: "At a count of three it hits something wooden, and a tiny voice says, “Oi.” So somebody has a front door down there, on a ledge within reach."
        do: [edge: "a known ledge, three seconds down"]
        failure: "You count, and wait for the splash. You have reached ninety when somebody gently leads you away."
        after:
          failure:
            move: draw-attention
            why: "You were counting out loud."
            text: "You were counting aloud, and the whole crowd has heard how far you got. Those who had been offering to help remember that they have left things on the stove."
            do: [snag: "a shortage of volunteers"]
          setback:
            move: offend-someone
            why: "The pebble hit somebody's door."
            text: "A moment later the pebble comes back up, hard, with a tiny note tied to it. THAT WAS FRESH PAINT. MRS DELVE, FOR THE MOLES."
            do: [regard forewoman -1: "you threw a stone at a freshly painted door"]
          opportunity:
            move: gain-edge
            why: "The well has a remarkable echo."
            text: "While your head is over the edge, you sneeze, and the well booms like a cathedral. Anything said slowly, close to the north wall, comes out ten times the size."
            do: [fact well-echo: "Words spoken slowly by the well's north wall come out ten times as loud."]
      grab-windlass:
        label: "Grab the well's handle before anyone falls"
        like: ["grab the handle", "stop the bucket"]
        goal: protect
        roll: will
        tags: [protect]
        stake: "physical Rapped by the handle"
        settles: true
        success: "The catch gives, and the handle spins. It lifts you off your feet twice, and then you have it. You wind up one bucket, with {{ waiter }} inside it, furious."
        do: [regard wellkeeper +1: "you stopped the bucket from falling"]
        failure: "The catch gives. The handle spins out of your grip, and whacks you six times as it goes round."
        after:
          failure:
            - move: owe-a-favour
              why: "The handle came off worst."
              text: "The sixth time, it cracks across. “That was best ash,” says {{ wellkeeper }}, “and it'll be wanted. Somebody owes this well a handle.”"
              debt:
                title: "You owe the well a new handle"
                move: lose-time
                text: "Word comes that the cracked handle of the well has snapped. Nothing can go up or down until the wheelwright has been found, woken and given cocoa."
                do: [clock +1]
                avert:
                  label: "Whittle a new handle for the well"
                  goal: mend
                  roll: cunning
                  when: [not mood danger]
                  stake: "physical Nicked thumb"
                  success: "A broken oar has just the right bend in it. You smooth the grip, and see it sent off to the well."
                  failure: "You take a little off one side, then a little off the other, and have made a toothpick."
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The handle catches in your pack."
              text: "On the fourth time round it hooks {{ bit }} out of your pack, and on the fifth it bats it down the well."
              do: [lose bit]
          setback:
            move: offend-someone
            why: "The rescuer did not want rescuing."
            text: "“I was nearly there!” says {{ waiter }}, who had gone about six feet. “Now nobody's getting it, and it's your fault!”"
            do: [regard waiter -1: "you wound the bucket back up"]
          opportunity:
            move: gain-gear
            why: "The keeper used to haul buckets for a living."
            text: "{{ wellkeeper }} looks at your hands, and digs an old pair of hauling mittens out from under the ticket desk. “I wasn't always in the office.”"
            do: [gain hauling_mittens]
      swear-to-go:
        label: "Call out that you will go down yourself, so that no child needs to"
        like: ["volunteer", "promise to fetch it"]
        goal: sway
        target: waiter
        roll: passion
        stake: "mental Cold feet"
        settles: true
        success: "{{ waiter }} grabs the rim of the well. “Promise?” You shake hands on it, and keep hold until the child is safely out."
        do: [regard waiter +1: "you promised to go after the star"]
        failure: "“You're only saying that,” says {{ waiter }}, and the bucket goes on down."
        after:
          failure:
            move: misunderstanding
            why: "Only the first half was heard."
            text: "The crowd heard only “I will go down”, and closes round you, shaking both your hands. It is some moments before you can make them look at the bucket."
            do: [regard waiter -1: "you stood being thanked while the bucket fell"]
          setback:
            move: raise-stakes
            why: "A promise to a seven-year-old has clauses."
            text: "“And you're not to sleep until it's back,” says {{ waiter }}, still gripping your hand. “Or sit down.” The whole town has heard, and will be checking."
            do: [snag: "a promise not to sit down"]
          opportunity:
            move: gain-ally
            why: "Nobody else had offered."
            text: "{{ wellkeeper }} stares at you. “For nothing? You'd go down there for nothing?” {{ wellkeeper.they }} unlock{{ wellkeeper.s }} the turnstile, and wedge{{ wellkeeper.s }} it open for you."
            do: [regard wellkeeper +1: "you offered to go down for nothing"]

  every-rope-in-town:
    lead: "Gather rope at {{ market }}, and ask what has changed at the well"
    title: "Every rope in town"
    question: "What is {{ wellkeeper }} not saying?"
    place: market
    people: [wellkeeper, mentor]
    text: "People are bringing rope and string, to make a line long enough for the well. {{ mentor }}, {{ mentor.role }}, has come to help. {{ wellkeeper }} is giving orders, and keeps one hand clamped over an apron pocket, as if hiding something."
    features: {"string, rope, heap": "Bell ropes, reins and one string of sausages, brought in error.", "apron, pocket": "There is paper in it as well as coin."}
    pressure: "The blacksmith arrives with a plan of his own: to drag the star out with a big hook and eight oxen. People are nodding."
    close:
      won jostle-apron: "{{ wellkeeper }} sees that you have seen, turns red, and becomes very busy with the knots."
      settled: "{{ wellkeeper }} takes off the money apron, and goes to help with the knots."
      else: "{{ wellkeeper }} slips away, with one hand still on that pocket. Across the square, the blacksmith is sharpening a big hook."
    twists:
      - {id: granny-knots, move: raise-stakes, why: "Everyone wanted to tie a bit.", text: "While your back is turned, the infants' class is allowed to help with the knots. Nobody can remember which ones.",
         debt: {title: "There is a bad knot somewhere in your gear", move: raise-stakes, do: [physical you: "Dropped on your tail"],
           text: "You find out which knot the infants tied. It is a bow, a very nice one, and your whole weight is on it at the time.",
           avert: {label: "Go over every knot that you carry, by feel", goal: mend, roll: will, stake: "physical Sore fingertips",
             success: "The ninetieth has jam on it. You tie it again.",
             failure: "By the fiftieth, your fingers cannot tell good from bad."}}}
    actions:
      ask-last-time:
        label: "Ask {{ mentor }} whether this has ever happened before"
        like: ["ask my mentor"]
        target: mentor
        success: "“A star fell once, into a turnip field. They broke every chain in the county trying to lift it. Then a girl who was bringing the lunches asked it what was wrong, and they had a chat, and up it went like a bubble.”"
        do: [clue old-fall]
      splice-line:
        label: "Tie the whole heap into one strong line"
        like: ["tie the ropes"]
        goal: get
        roll: will
        tags: [craft]
        stake: "physical Blistered"
        success: "You test each join with your own weight, from the market clock. It comes to six hundred feet, not counting a string of sausages that was brought in error."
        do: [gain long_line]
        failure: "You tie the last knot, look for the two ends, and discover that you have tied them together."
        after:
          failure:
            - move: lose-time
              why: "It all has to be undone."
              text: "You have made the largest hoop in the country. Everyone wants their own bit back, and unpicking it takes as long again."
              do: [clock +1]
            - move: lose-time
              when: [tried grab-windlass]
              why: "The well's handle hurt your hands."
              text: "Your hands are still sore from grabbing the well's handle, and you cannot unpick a single knot. The whole market has to wait while somebody else does it."
              do: [clock +1]
          setback:
            - move: owe-a-favour
              why: "The clock was not built for it."
              text: "The market clock has not stood the testing so well. Its big hand now points straight at you, and the clock-winder would like to know what you mean to do about that."
              debt:
                title: "You bent the hand of the market clock"
                move: lose-time
                text: "The town has been going by the clock that you bent. Everybody who was to take a turn at the well arrives an hour late, quite sure that they are early."
                do: [clock +1]
                avert:
                  label: "Go and straighten the hand of the market clock"
                  goal: mend
                  roll: ardour
                  when: [not mood danger, not at deep, not at warren]
                  stake: "physical Skinned knees"
                  success: "You shin up, hang from the other side of it, and bounce. It is now only as wrong as it always was."
                  failure: "You straighten it beautifully, and bend the little one."
            - move: offend-someone
              why: "One of the cords was holding something up."
              text: "One good cord in the heap was {{ mentor }}'s belt, put down for a moment. It is now four hundred feet from either end."
              do: [regard mentor -1: "you tied {{ mentor.their }} belt into the line"]
          opportunity:
            move: gain-edge
            why: "Your mentor has been watching your knots."
            text: "“Give it here,” says {{ mentor }} at last, and shows you how to brace on a wet wall, with a turn of cord round each boot. You practise on the pump."
            do: [fact corded-boots: "A turn of cord round each boot will grip on wet stone."]
      light-beacon:
        label: "Light a bonfire on the hill, for the caravan to steer by"
        like: ["light a beacon"]
        goal: protect
        roll: ardour
        tags: [fire]
        stake: "physical Smoke in the lungs"
        success: "You carry up an old door to burn, and others follow with chairs. It is a poor sort of star. But very far out, somebody waves a tiny lantern in answer."
        do: [clock -1]
        failure: "The wood is wet. All that you make is smoke, which hides several more stars."
        after:
          failure:
            move: draw-attention
            tags: [fire]
            why: "The smoke rolls down on the market."
            text: "The smoke rolls down the hill and fills the market. When you get back, people are coughing too hard to be told anything, least of all by you."
            do: [snag: "a market full of smoke"]
          setback:
            - move: offend-someone
              tags: [fire]
              why: "It was somebody's door."
              text: "Back at the market, {{ wellkeeper }} is asking whether anyone has seen a green door with a brass knocker. It was only off its hinges to be painted."
              do: [regard wellkeeper -1: "you burned {{ wellkeeper.their }} front door"]
            - move: someone-needs-help
              when: [tried swear-to-go]
              why: "You promised the child that you would go down the well."
              text: "{{ waiter }} has followed you up the hill. “You said that you'd go down the well,” {{ waiter.they }} say{{ waiter.s }}. “This is up. You promised!”"
              do: [regard waiter -1: "you promised to go down the well, and went up a hill"]
          opportunity:
            move: gain-edge
            why: "From the hill you can see the whole plain."
            text:
              succeeded: "Before you come down, you lay two sticks on the ground, pointing at that far-off light. It is a long way to the left of where everyone has been looking."
              else: "But from the hilltop, upwind of the smoke, you hear pack bells, very faint. They are a long way to the left of where everyone has been looking."
            do: [fact caravan-bearing: "You know in which direction the caravan lies."]
      jostle-apron:
        label: "Give {{ wellkeeper }} two ropes to hold, and peep in that pocket"
        like: ["pick the pocket", "look in the apron"]
        target: wellkeeper
        roll: cunning
        tags: [sneak]
        stake: "mental Called a pickpocket"
        settles: true
        success:
          truth weary: "Now both of the keeper's hands are full, and the apron pocket gapes. It holds a list of the wishes made on the star. Last year: twelve, free. This year, since the signs went up: nine thousand and six, guaranteed."
          else: "Now both of the keeper's hands are full, and the apron pocket gapes. It holds three letters the size of stamps, in muddy capitals. KINDLY REMOVE WELL ROOF BEFORE FROST. THE MOLES. The third just says PLEASE."
        do: [clue takings]
        failure: "{{ wellkeeper }} takes the second rope in {{ wellkeeper.their }} teeth, and keeps a hand on the pocket."
        after:
          failure:
            move: draw-attention
            why: "The keeper knows that trick."
            text: "{{ wellkeeper.they }} spit{{ wellkeeper.s }} the rope out. “I know what you're after! Pickpocket!” All over the market, people put a hand on their purses."
            do: [regard wellkeeper -1: "you tried to get at the apron pocket"]
          setback:
            move: offend-someone
            why: "Your mentor saw how it was done."
            text: "“Neatly done,” murmurs {{ mentor }}. “I don't recall teaching you to go through pockets. I believe that I taught you to ask.”"
            do: [regard mentor -1: "you looked in a pocket instead of asking"]
          opportunity:
            move: gain-gear
            why: "Something else falls out of the apron."
            text: "In the tangle a spanner drops out of the apron, labelled WELL ROOF. “Oh, keep it,” says {{ wellkeeper }}. “It only wears a hole.”"
            do: [gain roof_spanner]
      own-mistake:
        label: "Tell {{ wellkeeper }} about the worst mistake that you ever made"
        like: ["persuade the keeper", "confide"]
        goal: sway
        target: wellkeeper
        roll: passion
        stake: "mental Exposed"
        settles: true
        success:
          truth weary: "{{ wellkeeper }} owns up in return. “That star used to get a dozen wishes a year. I've sold nine thousand, all guaranteed. I saw it flickering, and I kept on selling.”"
          else: "In return, {{ wellkeeper }} shows you three tiny letters, signed THE MOLES, begging for the well's roof to come off before the frost. “I thought that it was children, playing.”"
        do: [clue takings, regard wellkeeper +2: "you owned up to your worst mistake"]
        failure: "“How dreadful,” says {{ wellkeeper }}, much cheered. “I'm glad that I've never done anything like that.”"
        after:
          failure:
            - move: draw-attention
              why: "It is too good a story to keep."
              text: "Your story is too good to keep secret. You hear it going from stall to stall, growing as it goes, and people begin moving breakable things out of your way."
              do: [snag: "a name for dreadful mistakes"]
            - move: offend-someone
              when: [tried not-your-fault]
              why: "You were whispering with the child at the well."
              text: "“I saw you whispering with that child at the well,” {{ wellkeeper }} adds. “You think that this is my fault, and you're trying to trick me into saying so.”"
              do: [regard wellkeeper -1: "you tried to wheedle out a confession"]
          setback:
            move: misunderstanding
            why: "Your mentor was told a different version."
            text: "{{ mentor }} has been standing just behind you. “How interesting,” {{ mentor.they }} say{{ mentor.s }}. “When you told me that story, you blamed a goat.”"
            do: [regard mentor -1: "you never told {{ mentor.them }} the true story"]
          opportunity:
            move: gain-ally
            why: "Your mentor knows what that cost."
            text: "{{ mentor }} has heard it all, and goes on coiling rope. “It took me forty years to tell mine,” {{ mentor.they }} say{{ mentor.s }}, “and I left more out.”"
            do: [regard mentor +1: "you told your worst mistake to a stranger"]

  down-the-shaft:
    lead: "Ride the bucket down and search the shaft"
    title: "Lower away"
    question: "What did the star pass on its way down?"
    place: shaft
    mood: danger
    text: "The voices overhead shrink to a mutter. You turn slowly on the rope, with your knees by your ears and starlight coming up from below. Something glints on the far wall, out of reach. Then the bucket stops with a jerk, beside some cracked and dripping stones."
    features: {"glint, wall": "There is another below it, and another.", "scorch, marks": "The star has left a trail down the stones.", "newt, crack": "An elderly newt, with a paw over its eyes."}
    pressure:
      won plug-leak: "Your pennies are holding. But lower down another crack has begun to spit, just level with the bucket, and the bucket is filling."
      lost plug-leak: "The leak that you could not stop has spread along the stones, and now the bucket is filling."
      else: "Water begins to spit from between the stones. The star has cracked something on its way past, and the bucket is filling."
    close:
      settled: "You tug the rope twice, and are wound back up to tell what you found."
      else: "The people at the top wind you back up, much too fast. You arrive no wiser, and wearing a fern."
    twists:
      - {id: dropped-down, move: lose-gear, cast: {bit: [thing, loose]}, why: "Everything in a well goes one way.", text: "You feel {{ bit }} slide out of your pack. It gets smaller for a remarkably long time.", do: [lose bit]}
    actions:
      read-scorches:
        label: "Read the marks that the star left on the wall"
        like: ["look at the scorch marks"]
        success: "Up here it barely singed the moss. Lower down it has chipped the stone, and lower still it has ploughed a groove. The star was getting heavier as it fell."
        do: [clue sinking]
      shade-newt:
        label: "Make a sunshade for a dazzled newt in the wall"
        like: ["help the newt"]
        goal: mend
        roll: empathy
        tags: [animal]
        stake: "physical Slimed"
        success: "A fern and a lost spectacle case do the job. In thanks, the newt leads you to a tiny door marked MOLES, and shows you the secret knock: three taps, then one."
        do: [fact mole-knock: "The moles open their doors to three taps, then one."]
        failure: "The newt misunderstands, and dives inside your shirt."
        after:
          failure:
            move: block-the-way
            why: "It is dark in there, which is all that it wanted."
            text: "It is dark in there, which is all that it wanted. It settles under your arm, very cold, and shifts whenever you try to concentrate."
            do: [snag: "a newt in your shirt"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "You had to lean a long way out."
              text: "Leaning out to set the shade straight, you tip the bucket. You save yourself, but {{ bit }} goes on down without you."
              do: [lose bit]
            - move: draw-attention
              why: "There are a great many newts."
              text: "Word gets round. Out of every crack comes another newt, with a paw over its eyes, and they form a queue along the rim of your bucket."
              do: [snag: "a queue of dazzled newts"]
          opportunity:
            move: gain-edge
            why: "The newt's crack is one of a row."
            text: "The newt's crack is one of a row, you notice, cut by whoever dug the well. Under the ferns, they go all the way up like a ladder."
            do: [fact old-footholds: "The well-diggers left footholds under the ferns."]
      plug-leak:
        label: "Wedge the stones that the star has cracked, before the spring breaks through"
        like: ["plug the leak"]
        goal: protect
        roll: cunning
        tags: [craft]
        stake: "physical Soaked to the skin"
        success: "Wishing pennies make excellent wedges. You tap in a few dozen, and the water stays in the wall instead of pouring down on the star."
        do: [clock -1]
        failure: "You stop one hole, and the water squirts out of another."
        after:
          failure:
            move: threat-advances
            why: "It goes down, on to the star."
            text: "It goes up your sleeve, and then on down the shaft. From far below comes a hiss, and a small “oh”, and the light is not quite what it was."
            do: [clock +1]
          setback:
            move: draw-attention
            why: "The keeper counts those pennies."
            text: "“Is that my money?” calls {{ wellkeeper }}, from the top. “I know the sound of my money. What are you hitting it with?”"
            do: [regard wellkeeper -1: "you hammered the takings into a wall"]
          opportunity:
            move: gain-edge
            why: "You have felt which way the water runs."
            text: "With your arm in the wall, you can feel how the water runs down here. It all wants to go left, to some old drain, and only needs a little encouragement."
            do: [fact old-drain: "The water under the well will run off to the left, given the chance."]
      swing-bucket:
        label: "Swing the bucket until you can grab the glinting thing"
        like: ["swing across"]
        goal: get
        roll: ardour
        stake: "physical Banged head"
        settles: true
        success:
          truth weary: "It is a wish, the size of a pea, and its weight nearly takes your arm off. “A pony,” it says. The ledges are covered in them, shaken loose in the fall: “Taller.” “Let her notice me.” “A bigger pony.”"
          else: "It is a mirror, made from a spoon. It is aimed at another, and that at another, all the way down to a window marked MOLES' NURSERY. They should carry the noon sun there, but the well's new roof is in the way."
        do: [clue in-the-shaft]
        failure: "You miss, and the bucket crashes from wall to wall. The whole well rings like a bell."
        after:
          failure:
            move: misunderstanding
            why: "It sounds like the alarm bell."
            text: "The note is heard all over town. Half the people on the rope take it for the fire bell, and run home, and it is an hour before enough come back."
            do: [clock +1]
          setback:
            - move: block-the-way
              why: "The rope has been twisting all this time."
              text: "All that swinging has wound the rope up tight, and now it unwinds. By the time that the bucket stops spinning, you could not say which way is up."
              do: [snag: "a spinning head"]
            - move: lose-time
              when: [tried grab-windlass]
              why: "The handle was strained when you grabbed it."
              text: "The well's handle has been loose ever since you grabbed it to save {{ waiter }}. Your swinging pulls it right off, and you dangle for an hour while it is mended."
              do: [clock +1]
          opportunity:
            move: gain-gear
            why: "A well collects things."
            text: "One swing takes you through a clump of ferns, and you come out wearing a lantern. Somebody dropped it years ago, and it is still full of oil."
            do: [gain well_lantern]
      climb-on-down:
        label: "Leave the bucket and go on by your fingertips"
        like: ["climb down"]
        goal: reach
        roll: will
        tags: [climb]
        stake: "physical Numb fingers"
        settles: true
        success:
          truth weary: "Every hold has a shining bead in it, too heavy to flick away. They are wishes, and they whisper as you touch them: “Good luck.” “Curly hair.” And these are only the few that the star dropped."
          else: "You pass thirty bits of polished tin, set like mirrors to pass a sunbeam down to a window marked MOLES' NURSERY. No sun has reached them since the well got its roof."
        do: [clue in-the-shaft]
        failure: "One of the stones is a toad. You come back to the bucket faster than you left it, and head first."
        after:
          failure:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "Upside down, your pack comes open."
              text: "You hang over the side with your pack open, and watch {{ bit }} go past your nose. The toad watches too."
              do: [lose bit]
            - move: block-the-way
              why: "It is a close-fitting bucket."
              text: "It is a close fit, that way up. You work your head out in the end, but your ears are full of water, and you can hardly hear a thing."
              do: [snag: "ears full of water"]
          setback:
            move: lose-time
            why: "The people at the top felt the bucket go light."
            text: "Feeling the bucket go light, the people at the top have wound it up to see why. You cling to the wall for an hour while they discuss it, and send it back."
            do: [clock +1]
          opportunity:
            - move: gain-edge
              why: "Your fingers have learned the wall."
              text: "Your fingers have learned something about this wall. The dry stones are sound and the green ones are not, and you could now tell them apart in the dark."
              do: [edge: "a feel for sound stone"]
            - move: gain-ally
              when: [won not-your-fault]
              why: "You comforted the child at the top."
              text: "A paper bag comes down on a string. It is from {{ waiter }}, whom you cheered up at the well, and holds all the rest of the toffees."
              do: [edge: "a bag of toffees to keep you going"]

  moles-town:
    lead: "Follow the glowing molehills to a way underground"
    title: "No star here"
    question: "Why are the moles so anxious to see you go?"
    place: warren
    people: [forewoman]
    text: "The biggest molehill has stairs in it. At the bottom stands {{ forewoman }}, {{ forewoman.role }}, with a blaze of light coming round the door behind her. “No stars today, thank you,” she says. Every mole in the street is wearing dark spectacles, and several have sunburnt noses."
    features: {"door, light": "They have stuffed the keyhole, and the stuffing is glowing.", "prop, props": "The star's arrival has left the high street sagging on one bent prop.", "spectacles, stall": "A stall is doing a brisk trade in them."}
    pressure: "Moles have been quietly digging under you. The floor has begun to wobble like a trapdoor."
    close:
      settled: "{{ forewoman }} shows you out herself. “Well, now you know,” she says. “Don't go telling them upstairs.”"
      else: "The floor tips. A long, smooth tunnel delivers you into a cabbage patch, and closes."
    twists:
      - {id: stuck-fast, move: block-the-way, when: [not succeeded], why: "The street was not built for your size.", text: "You breathe in at the wrong moment and cork the high street. Traffic backs up in both directions, and somebody starts selling worms to the queue.", do: [snag: "a jam of indignant moles"]}
    actions:
      buy-goggles:
        label: "Buy some dark spectacles, and ask no questions"
        like: ["get spectacles"]
        goal: get
        success: "They cost one bootlace. “For the glare,” says the stallholder, “off the, er, the dark.” You agree that it is very glaring dark for the time of year."
        do: [gain goggles]
      be-a-prop:
        label: "Put your back under the street's sagging roof while they mend it"
        like: ["hold up the roof", "help the moles"]
        goal: protect
        roll: will
        tags: [endure]
        stake: "physical Bent double"
        success: "For half an hour you hold up the whole street. {{ forewoman }} walks all round you, and is astonished to find nothing to complain of."
        do: [regard forewoman +2: "you held up the high street"]
        failure: "You straighten a little too much, and an old mole's parlour falls through the roof, with the old mole in it."
        after:
          failure:
            - move: owe-a-favour
              why: "It was a nice parlour."
              text: "He is still in his armchair. {{ forewoman }} looks up through the hole, licks a pencil, and writes you out a bill for one floor."
              debt:
                title: "You owe the moles a parlour floor"
                move: block-the-way
                text: "The moles have stopped waiting for their parlour floor. Wherever you put your foot, the ground has been hollowed out just enough to turn an ankle."
                do: [regard forewoman -1: "you never paid for the parlour floor", snag: "undermined ground"]
                avert:
                  label: "Weave the moles a new parlour floor out of twigs"
                  goal: mend
                  roll: cunning
                  when: [not mood danger]
                  stake: "physical Whipped fingers"
                  success: "It comes out the size of a tea tray, with a pattern. You leave it on a molehill, and when you look again there is a receipt."
                  failure: "It springs apart as you tuck in the last end."
            - move: offend-someone
              why: "It was her brother's parlour."
              text: "“That's my brother,” says {{ forewoman }}. “He was having his tea.” She dusts him off, and does not dust you."
              do: [regard forewoman -1: "you brought her brother's parlour down"]
          setback:
            move: block-the-way
            why: "They are very quick builders."
            text: "They are quick builders, and thorough. When you crawl out, there is a small flight of steps cemented to your back, with a handrail."
            do: [snag: "a small staircase on your back"]
          opportunity:
            move: gain-edge
            why: "You have been listening to moles at work."
            text: "Down among the work gang, you pick up how moles give orders. They never point. They thump the ground, once for “dig” and twice for “here”."
            do: [fact mole-thumps: "Moles take orders by thumps: one for “dig”, and two for “here”."]
      tried-lifting:
        label: "Ask a mole in a sling how he hurt himself"
        like: ["talk to the injured mole"]
        roll: empathy
        stake: "mental Given the cold shoulder"
        success: "“Not by lifting a star,” he says, “because there isn't one. If there was, two hundred of us couldn't have budged it. And it wouldn't have floated up a yard when young Clod fell in the lake and made it laugh.”"
        do: [clue light-as-laugh]
        failure: "“Tennis,” he says, and will not say another word."
        after:
          failure:
            move: draw-attention
            why: "He reports all questions."
            text: "He goes straight off and tells {{ forewoman }} that the big one is asking questions. She picks two large moles to walk behind you."
            do: [snag: "an escort of two large moles"]
          setback:
            move: someone-needs-help
            why: "He has said too much, and she heard."
            text: "{{ forewoman }} has heard every word, and puts him on worm-washing for a month, sling and all. “And you,” she says, “can leave my invalids alone.”"
            do: [regard forewoman -1: "you wheedled things out of an invalid"]
          opportunity:
            move: gain-ally
            why: "His sling has come undone."
            text: "His sling has slipped, and you retie it for him. {{ forewoman }} inspects the knot, and says “Hm” in a slightly different tone."
            do: [regard forewoman +1: "you retied a hurt mole's sling"]
      wrong-turning:
        label: "Pretend to leave, and snoop down every wrong turning"
        like: ["explore", "sneak past"]
        roll: cunning
        tags: [sneak]
        stake: "mental Thoroughly lost"
        settles: true
        success:
          truth weary: "You blunder into a guardroom, where orders are scratched on the wall. OUR GUEST IS NOT AT HOME, BY REQUEST. ANYONE SAYING “I WISH” WILL BE FINED."
          else: "You blunder into a long room with ducks painted on the wall, and icicles. Thirty pale oblongs show where the cots stood. Their wheel tracks lead away under the shining door."
        do: [clue mole-talk]
        failure: "You pretend to be lost so well that soon you really are."
        after:
          failure:
            move: lose-time
            why: "There are eleven miles of wrong turnings."
            text: "You see a worm dairy, the same worm dairy, and the inside of a drain. An hour later you crawl round a corner, and there is {{ forewoman }}, waiting."
            do: [clock +1]
          setback:
            - move: draw-attention
              why: "You leave a wide track."
              text: "“The way out,” says {{ forewoman }}, behind you, “is where it was.” She has only had to follow the plaster that your elbows knocked off."
              do: [regard forewoman -1: "you went poking through her town"]
            - move: draw-attention
              when: [tried swear-to-go]
              why: "The moles heard you promise to go after the star."
              text: "“Lost, are you?” says {{ forewoman }}, behind you. “We all heard you up at the well, promising to come after that star. Sound carries, down a hole.”"
              do: [regard forewoman -1: "you pretended to be lost in order to snoop"]
          opportunity:
            move: gain-gear
            why: "One wrong turning is the lost property office."
            text: "One of your wrong turnings is where the moles put whatever falls down holes. The attendant begs you to take something large, and you leave with a coal shovel."
            do: [edge: "a stout coal shovel"]
      speak-of-caravan:
        label: "Tell {{ forewoman }} about the child who is waiting for the caravan"
        like: ["appeal to her", "ask for the star"]
        goal: sway
        target: forewoman
        roll: passion
        prepared: {knows mole-knock: "you know the moles' own knock"}
        stake: "mental Rebuked"
        settles: true
        success:
          truth weary: "She polishes her spectacles. “All right, it's here. It came to my door shaking, and said, ‘Hide me.’ It can't bear one more wish. We daren't even wish it were dinner time.”"
          else: "She polishes her spectacles. “That's one child. I've thirty babies, and ice on the nursery wall since that well got a roof. I've moved the cots next to the star. It's the only warm thing we have.”"
        do: [clue mole-talk, regard forewoman +1: "you told her about the waiting child"]
        failure: "“Funny,” she says. “It's only ever an emergency when it happens to you people upstairs.”"
        after:
          failure:
            - move: offend-someone
              why: "Upstairs has never asked after the moles."
              text: "“Ploughs through our roofs, and dogs down our chimneys, and not one of you ever came to ask after our children.” The whole street has stopped to nod."
              do: [regard forewoman -1: "you only cared about the children upstairs"]
            - move: offend-someone
              when: [tried sound-the-well]
              why: "Your pebble landed on the moles."
              text: "She takes a pebble out of her apron. “And somebody dropped this down the well, on to my washing. I can smell whose hand it came from.”"
              do: [regard forewoman -1: "you dropped a pebble on her washing"]
          setback:
            move: block-the-way
            why: "Moles cry easily, and the street is made of earth."
            text: "The whole street was listening, and moles cry easily. Three hundred of them, in a town made of earth, soon have you lying in four inches of mud."
            do: [snag: "a coating of mud"]
          opportunity:
            move: notice-feeling
            why: "She has children of her own."
            text:
              succeeded: "She pushes a tiny knitted muffler into your hand. “For that child. It'll do for a thumb.”"
              else: "But she asks, gruffly, how old, and then pushes a tiny knitted muffler at you. “For that child. It'll do for a thumb. It changes nothing.”"
            do: [gain mole_muffler]

  across-the-lake:
    lead: "Find where the well's water comes out, and follow it in to the star"
    title: "Noon, underground"
    question: "What does the star have to say for itself?"
    place: deep
    people: [star]
    mood: quiet
    text: "You wade up a stream in the dark, and come out in a cave as bright as noon. On an island in the lake lies {{ star }}, {{ star.role }}, sunk to its middle in solid rock, with its back to you. “I'm so sorry,” it says. “Is someone lost?”"
    features: {"island, rock": "It is dented like a pillow.", "net, beads": {truth weary: "What looked like a net is thousands of tiny beads, clinging all over it.", else: "A hairnet, draped loosely over one point."}}
    pressure: "The light dips, and for a moment you can look straight at it. “That keeps happening,” it says. “Is it normal, down here, to feel sleepy?”"
    close:
      settled: "“People never come to talk to me,” says {{ star }}. “They just look.” It lights you all the way back."
      else: "The star turns itself down to a glimmer and pretends to be a stone. You find your way out by feel."
    twists:
      - {id: slip-of-wish, move: threat-advances, why: "It is a hard thing not to say.", text: "“I wish I could help,” you mutter, without thinking. “Another wish,” says the star faintly. It grows heavier, and the island cracks under it.", do: [clock +1]}
    actions:
      warm-through:
        label: "Dry your socks, and ask for nothing"
        like: ["rest", "sit with the star"]
        goal: mend
        success: "Starlight, close to, is like a bath. Your aches steam off with the socks. After a while the star asks what socks are, and whether they hurt."
        do: [recover you, regard star +1: "you asked for nothing"]
      hats-from-above:
        label: "Cheer it up by acting out what people look like from the sky"
        like: ["make it laugh", "cheer it up"]
        goal: mend
        target: star
        roll: ardour
        tags: [perform]
        stake: "physical Cracked shin"
        success: "From up there, people are mostly hats. You do a hat going to market, and two hats in love. The star chimes with laughter, and bobs clean out of its dent. Then it remembers something, and comes down like a ton of bricks."
        do: [clue light-as-laugh, regard star +1: "you made it laugh by pretending to be a hat"]
        failure: "You are pretending to be a hat, which is all that stars see of people, when you fall off a rock. The star thinks that it is to blame."
        after:
          failure:
            move: threat-advances
            why: "Now it has your shin on its mind as well."
            text: "“That was my light in your eyes,” it says. “Oh, your poor leg.” It sinks another inch into the rock, and turns a little yellower."
            do: [clock +1]
          setback:
            move: draw-attention
            why: "The moles live next door."
            text: "The thump brings down a shower of earth. {{ forewoman }}, {{ forewoman.role }}, puts her head through the wall, takes a good look at who is responsible, and withdraws."
            do: [regard forewoman -1: "you bounced a star next to her town"]
          opportunity:
            - move: gain-edge
              why: "You have found out what it thinks is funny."
              text:
                succeeded: "“Next time I'm sad,” says the star, “do a hat blowing off. That's my favourite. I've watched it for thousands of years.”"
                else: "“Hats are only funny when they blow off,” the star explains, “and the person runs after. I've watched that for thousands of years, and it always gets me.”"
              do: [fact hat-joke: "The star can never help laughing when a hat blows off."]
            - move: gain-ally
              when: [won not-your-fault]
              why: "You have brought it the child's toffee."
              text: "You remember the toffee that {{ waiter }} gave you for the star. It cannot eat it, but it holds it until it melts. “A present,” it says. “For me!”"
              do: [regard star +1: "you brought it a toffee from a child"]
      try-to-lift:
        label: "Wrap your hands in your coat and try to lift the star"
        like: ["lift the star"]
        goal: get
        target: star
        roll: will
        stake: "physical Sunburnt arms"
        success: "You might as well lift the county. But you keep at it until your face makes it giggle, and for that second it is no heavier than a balloon."
        do: [clue light-as-laugh]
        failure: "You heave. The star does not move an inch, but your coat rips."
        after:
          failure:
            move: lose-gear
            why: "The coat has a star-shaped hole in it."
            text: "It comes away in two halves, each with a scorched, five-pointed hole. The star apologises to both. It will be a cold wade home."
            do: [snag: "a coat in two halves"]
          setback:
            - move: misunderstanding
              why: "It thinks that you came to take it away."
              text: "Then it understands what you were trying to do, and settles deeper than ever. “You might have asked,” it says. “I can't go yet. Please don't do that again.”"
              do: [regard star -1: "you tried to carry it off without asking"]
            - move: misunderstanding
              when: [tried swear-to-go]
              why: "It heard your promise at the well."
              text: "“I heard you promise that child that you'd come for me,” it says, and settles deeper than ever. “But you never asked me. I can't go yet.”"
              do: [regard star -1: "you tried to carry it off without asking"]
          opportunity:
            move: gain-edge
            why: "Starlight comes off on things."
            text: "Some of the shine has come off on your sleeves. They give about as much light as a candle each, and it does not wash out."
            do: [fact shining-sleeves: "Your sleeves shine with starlight."]
      listen-under:
        label: "Stay quiet until it forgets that you are there"
        like: ["listen to the star", "ask what is wrong"]
        target: star
        tags: [sneak]
        roll: empathy
        stake: "mental Very small"
        settles: true
        success:
          truth weary: "It begins to mutter wishes. “A pony for Wilf, rain for the beans, no rain for the wedding, and I don't know how to do any of them. I only know how to stay still and show the way.”"
          else: "It begins to hum, and rock a little. From somewhere within its curl comes a squeak. “Hush, little moles,” it says, “I'm not going anywhere.” A tiny net, meant to hold it down, slides off. The star pulls it back on."
        do: [clue star-talk]
        failure: "You wait for the star to speak first. But stars are very good at waiting."
        after:
          failure:
            move: lose-time
            why: "You cannot outwait a star."
            text: "You give in first. By then your foot has been asleep for so long that it has had a dream, and most of a day has gone by overhead."
            do: [clock +1]
          setback:
            - move: misunderstanding
              why: "It had really forgotten you."
              text: "Then your stomach rumbles. The star goes pink to the tips of its points. “I thought you'd gone,” it says. “That wasn't for anybody to hear.”"
              do: [regard star -1: "you listened when it thought that it was alone"]
            - move: threat-advances
              when: [tried not-your-fault]
              why: "It heard you talking with the child."
              text: "Then it notices you. “You were talking to that child, up at the well. I heard. Somebody's mum is lost because of me.” It sinks another inch."
              do: [clock +1]
          opportunity:
            move: notice-feeling
            why: "Nobody has ever just kept it company."
            text: "After a long time one point of the star uncurls, and rests on your boot. “That was nice,” it says. “You didn't want anything for ages.”"
            do: [regard star +1: "you sat with it and wanted nothing"]
      swim-round:
        label: "Swim round to see its other side"
        like: ["go round the island"]
        goal: reach
        roll: cunning
        prepared: {holding goggles: "you can look straight at it"}
        tags: [swim]
        stake: "physical Spots before the eyes"
        settles: true
        success:
          truth weary: "You come up under its shadow. It is covered in thousands of heavy little beads, each one a wish, and it is muttering them over. You begin, “Could you...” and it flinches."
          else: "You come up under its shadow. Tucked along its warm side is a row of pink baby moles, fast asleep. A net lies over the star, but is not tied to anything; the star is holding it on."
        do: [clue star-talk]
        failure: "You surface with your eyes open, a foot from a star."
        after:
          failure:
            move: block-the-way
            why: "It is a very bright star."
            text: "“Oh, don't look!” it cries, too late. You paddle back with a large green blot in front of everything, and it goes wherever you turn your head."
            do: [snag: "a green blot before your eyes"]
          setback:
            - move: lose-gear
              cast: {bit: [thing, loose]}
              why: "The lake is deeper than it looks."
              text: "Swimming back, you feel {{ bit }} slip loose. The water is so well lit that you can watch it go down for a very long way."
              do: [lose bit]
            - move: offend-someone
              why: "It had its back turned for a reason."
              text: "“I had my back to you on purpose,” says the star, in a small voice. “I didn't want anyone to see.”"
              do: [regard star -1: "you crept round behind it"]
          opportunity:
            move: gain-edge
            why: "You have seen the lake from underneath."
            text: "Under the water you noticed a ridge of rock that runs almost round the island. It has one gap in it, just about as long as you are."
            do: [fact island-ridge: "A ridge guards the star's island, with one gap as long as you are."]

  the-lift:
    kind: finale
    title: "Six hundred feet of night"
    question: "Can you get the star into the sky before it goes out?"
    place: deep
    people: [star, forewoman]
    mood: danger
    text: "Overhead, the town blacksmith has lost patience, and gone fishing down the well with a grappling hook and eight oxen. His hook misses the star and tears open an underground stream. You reach the star's cave just as the flood does. {{ star }}, {{ star.role }}, is barely glowing, and {{ forewoman }}, {{ forewoman.role }}, is shouting for sandbags."
    stages:
      - text: "The flood is climbing the island where the star lies. Where it touches the star, it hisses, and a bit more light goes."
        actions:
          mole-drain:
            label: "Ask {{ forewoman }} for every digger that she has"
            when: [likes forewoman]
            prepared: {likes forewoman: "the moles will dig for you", knows mole-thumps: "you know how moles give orders"}
            goal: protect
            roll: empathy
            stake: "physical Mud to the eyes"
            success: "You say where, and have the sense not to say how. Three hundred moles dive into the bank, and the flood drains away down their tunnel."
            failure: "You point left, forgetting that moles can hardly see. The drain is dug in the end, but the star is half under by then."
            after:
              failure:
                move: raise-stakes
                why: "Her diggers were sent into solid rock."
                text: "“Forty shovels blunted on granite,” says {{ forewoman }}, wringing out her velvet. “Next time you want to wave your arms, do it upstairs.”"
                do: [regard forewoman -1: "you sent her diggers the wrong way"]
              setback:
                move: block-the-way
                why: "All that earth has to go somewhere."
                text: "Three hundred moles throw a great deal of earth behind them, and you are what is behind them. You have to be dug out yourself."
                do: [snag: "boots full of earth"]
              opportunity:
                move: gain-edge
                why: "The moles have not finished."
                text: "{{ forewoman }} squints up the well shaft. “You'll be wanting to get up that.” She whistles, and a gang starts cutting steps in the bottom of it."
                do: [edge: "steps cut by the moles"]
          find-the-crack:
            label: "Put on the spectacles and find where the water can be turned"
            when: [holding goggles]
            prepared: {holding goggles: "you can see through the glare and steam"}
            goal: protect
            roll: cunning
            stake: "physical Scalded"
            success: "Through the steam you spot one slab that is steering the whole torrent. A kick sends the water off down another hole."
            failure: "They mist over. You shift the wrong slab, and have to shift it back."
            after:
              failure:
                move: lose-gear
                why: "The spectacles were made for a smaller face."
                text: "The water has had a long go at the star by then. As you straighten up, the spectacles slide off your nose and are whirled away."
                do: [lose goggles]
              setback:
                move: someone-needs-help
                why: "That hole led somewhere."
                text: "“That other hole,” says {{ forewoman }}, “is our high street.” A very small sideboard comes bobbing back out of it."
                do: [regard forewoman -1: "you turned the flood into her high street"]
              opportunity:
                move: notice-feeling
                why: "You are the only one who can see its face."
                text: "Through the dark glass you have seen the star's face, and how frightened it is. You tell it that you will be coming back, and it holds on to that."
                do: [regard star +1: "you saw that it was frightened"]
          be-the-dam:
            label: "Lie down between the star and the water"
            goal: protect
            prepared: {knows island-ridge: "you know where the gap in the ridge is"}
            roll: passion
            tags: [protect]
            stake: "physical Frozen one side, baked the other"
            success: "The flood shoves at your back and goes round. “Nobody has ever looked after me before,” says the star, and brightens a shade."
            failure: "The water pours over you. One of the star's five points goes dark."
            after:
              failure:
                move: someone-needs-help
                why: "The star is more worried about you."
                text: "“Do get up, you'll catch cold,” it begs, and spends light that it cannot spare on drying you. {{ forewoman }} drags you off by the ear."
                do: [regard forewoman -1: "you made the star waste its light on you"]
              setback:
                move: weather-turns
                why: "The water is straight off the mountain."
                text: "The water is as cold as melted snow. When it drops and you can get up, your fingers will not close, and your teeth will not stop."
                do: [snag: "fingers too cold to close"]
              opportunity:
                move: gain-ally
                why: "The moles have seen what you are doing."
                text: "Something furry wedges itself in by your feet, and then a good many more. “Can't have upstairs doing it all,” says {{ forewoman }}, lying down in the wet."
                do: [regard forewoman +1: "you lay down in the flood for the star"]
          bail:
            label: "Bail with the well bucket, like a mad thing"
            goal: protect
            prepared: {knows old-drain: "you know which way the water wants to go"}
            roll: ardour
            stake: "physical Arms like string"
            success: "Moles form a line behind you with thimbles and hats. Between you, you keep the water off the star until the flood dies down."
            failure: "You bail and bail, but the flood keeps rising. You never look to see where the water is landing."
            after:
              failure:
                - move: offend-someone
                  why: "It has been landing on the forewoman."
                  text: "It has been landing on {{ forewoman }}, and her sandbags, which are now soup. She takes the bucket away from you without a word."
                  do: [regard forewoman -1: "you bailed the lake over her"]
                - move: block-the-way
                  when: [tried grab-windlass]
                  why: "The well's handle hurt your wrists."
                  text: "Your wrists have been weak ever since you grabbed the well's spinning handle. Now they give out, and the bucket flies off and soaks {{ forewoman }}."
                  do: [regard forewoman -1: "you threw a bucket of water over her"]
              setback:
                move: block-the-way
                why: "Your arms have got the habit."
                text: "The water stops, but your arms do not. They go on making small scooping movements by themselves, whatever you ask of them."
                do: [snag: "arms that will not stop bailing"]
              opportunity:
                move: notice-feeling
                why: "The star has been counting."
                text: "“Four hundred and six buckets,” whispers the star. “I counted. Nobody has ever done four hundred and six of anything for me.”"
                do: [regard star +1: "you bailed until your arms gave out"]
      - text: "You need the town's help, but everyone is at the top of the well, arguing. The tunnels are flooded, and the hook has brought down the rope."
        people: []
        actions:
          up-the-line:
            label: "Send a bat up with the end of the long line, and follow it"
            when: [holding long_line]
            prepared: {holding long_line: "you tested every knot"}
            goal: reach
            roll: will
            tags: [climb]
            stake: "physical Skinned palms"
            success: "Bell rope, reins, washing line: you know each by the feel. You come over the rim, and the arguing stops."
            failure: "The bat ties a poor knot. You do the last part twice, and arrive with hardly the breath to be listened to."
            after:
              failure:
                move: lose-gear
                why: "The line goes down without you."
                text: "As you get an elbow over the rim, the knot gives for good. Every rope in town slithers back down the well, in front of the people who lent it."
                do: [lose long_line]
              setback:
                move: draw-attention
                why: "Some of the washing was still on the line."
                text: "You have collected a good deal of washing on the way up. It is hard to look like a person with a plan in somebody else's nightshirt."
                do: [snag: "somebody else's nightshirt"]
              opportunity:
                move: gain-edge
                why: "Everybody owns a piece of that line."
                text: "People have seen their own reins and washing lines come up out of the dark with you on the end. They feel that they have a share in you now."
                do: [edge: "a town with a share in your rope"]
          ride-a-laugh:
            label: "Tickle a laugh out of the star, and kick off from the bounce"
            when: [knows lift]
            prepared: {knows lift: "you know what makes it light", knows hat-joke: "you know its favourite joke"}
            goal: reach
            roll: cunning
            stake: "physical Bumped on the roof"
            success: "You whisper a joke about the blacksmith. The star gives one hiccup of joy, with you standing on it, and you pop out of the well like toast."
            failure: "It is too tired for more than a smile. That lifts you a third of the way up, and you climb the rest by your fingernails."
            after:
              failure:
                move: threat-advances
                why: "The smile used up light."
                text: "Looking down between your boots, you can see what the smile cost. “Sorry,” says a very small voice. “It was a good joke. I'm just a bit tired.”"
                do: [regard star -1: "you made it spend its strength on a joke"]
              setback:
                - move: someone-needs-help
                  why: "Toast has to land."
                  text: "You come down on the ticket desk, and on {{ wellkeeper }}, who was under it. The cash box bursts, and rolls pennies all over the square."
                  do: [regard wellkeeper -1: "you landed on {{ wellkeeper.them }} and the cash box"]
                - move: someone-needs-help
                  when: [won swear-to-go]
                  why: "You promised the child that you would go after the star."
                  text: "You land at {{ waiter }}'s feet. “You promised that you'd go for the star,” {{ waiter.they }} say{{ waiter.s }}, looking behind you, “and you've come back without it.”"
                  do: [regard waiter -1: "you came up without the star"]
              opportunity:
                move: gain-edge
                why: "The star's smile has come off on you."
                text: "You arrive glittering from head to foot, where the star's smile caught you. The arguing dies away, and people at the back climb on things to see."
                do: [edge: "a coat of starlight"]
          chimney-up:
            label: "Climb the well, with your back on one wall and your feet on the other"
            goal: reach
            prepared: {knows old-footholds: "you know about the footholds under the ferns", knows corded-boots: "you have corded your boots", holding hauling_mittens: "you have the hauling mittens"}
            roll: will
            tags: [climb, endure]
            stake: "physical Raw back"
            success: "You do not look up or down, only at the next stone. At last a small hand takes hold of your collar, and pulls with all its might."
            failure: "The shaft widens near the top. You hang there, fully stretched, until someone thinks of fishing you out with a rake."
            after:
              failure:
                move: draw-attention
                why: "It is not a dignified way to arrive."
                text: "You are landed on the cobbles by the seat of your trousers, like a bale. Somebody laughs, and it spreads, just when you need them serious."
                do: [snag: "a crowd with the giggles"]
              setback:
                move: someone-needs-help
                why: "The small hand would not let go."
                text: "It is {{ waiter }}, who goes over backwards as you come out, and skins both elbows. “You haven't got it,” {{ waiter.they }} say{{ waiter.s }}, looking behind you."
                do: [regard waiter -1: "you came up without the star"]
              opportunity:
                move: gain-ally
                why: "One person never stopped watching the well."
                text:
                  succeeded: "It is {{ waiter }}. “They said you'd drowned. I said you were just slow.” {{ waiter.they }} keep{{ waiter.s }} hold of your collar, in case."
                  else: "It was {{ waiter }} who thought of it, being the only one who had never stopped looking down the well. “I knew you were coming,” {{ waiter.they }} say{{ waiter.s }}."
                do: [regard waiter +1: "you climbed the whole well to get help"]
          shout-up:
            label: "Use the shaft as a trumpet, and call for quiet and a ladder"
            goal: reach
            prepared: {knows well-echo: "you know where the echo is best"}
            roll: passion
            stake: "physical Voice in shreds"
            success: "The well speaks, in a voice as wide as a barn, and what it says is “HELP”. Every ladder in town comes down, tied end to end."
            failure: "What comes out at the top is “ELP ADDER”. They think that there is a snake down the well, and it is ages before anyone comes near."
            after:
              failure:
                - move: misunderstanding
                  why: "They have come prepared for an adder."
                  text: "When at last a ladder comes and you climb it, you are met with forked sticks and a sack. Several people are still not sure about you."
                  do: [snag: "people with forked sticks"]
                - move: misunderstanding
                  when: [tried swear-to-go]
                  why: "You called out at the well once before."
                  text: "“That's the one who promised to go down and put things right,” they say, when at last a ladder comes. “Well? Where's the star?” Nobody is in a mood to listen."
                  do: [snag: "a crowd that expected more of you"]
              setback:
                move: raise-stakes
                why: "The voice was too big for the ticket office."
                text: "You climb out to find that your voice has also taken every pane out of the ticket office. {{ wellkeeper }} is sweeping up the glass."
                do: [regard wellkeeper -1: "you shouted the windows out of the ticket office"]
              opportunity:
                move: gain-edge
                why: "A well that talks is taken seriously."
                text: "When you climb out, the older people have their hats off. The well has never spoken before, and they are inclined to do whatever its messenger says."
                do: [edge: "the authority of a talking well"]
      - text:
          knows burden: "You stand on the rim, before {{ wellkeeper }} and the whole town. Far below, the star is only a speck of light. Wishes are still dropping down to it from under the well's new roof. There is time to try one thing."
          else: "You stand on the rim, before {{ wellkeeper }} and the whole town. Far below, the star is only a speck of light. Is it the wishes that hold it down, or something to do with the well's new roof? There is time to try one thing."
        people: [wellkeeper, waiter]
        actions:
          unwish:
            label: "Have everyone call down the well and take back their wishes"
            like: ["take back the wishes"]
            prepared: {"truth weary, knows burden": "you know what is weighing on it"}
            goal: mend
            roll: passion
            stake: "mental Bereft"
            success:
              truth weary: "You go first, with the one that you have had longest. Then {{ waiter }} leans over. “I take back my hundred wishes, star. You needn't carry them.” Then everybody joins in, and the speck of light starts to grow."
              else: "They all do. “That's kind,” says a faint voice from below, “but I never minded the wishes. It's these baby moles. I can't leave them in the cold.”"
            failure: "Everybody waits for somebody else to go first. “I did pay for mine,” somebody says."
            after:
              failure:
                move: draw-attention
                why: "Now they are thinking about refunds."
                text: "That starts them on refunds. The crowd turns its back on the well and closes round {{ wellkeeper }}, who looks at you over their heads."
                do: [regard wellkeeper -1: "you set the town asking for its money back"]
              setback:
                move: draw-attention
                why: "Every wish has been said out loud."
                text: "Every wish has had to be named aloud, and {{ wellkeeper }}'s was to be liked. It comes out in a lull, and everybody hears."
                do: [regard wellkeeper -1: "you made {{ wellkeeper.them }} say that wish in public"]
              opportunity:
                move: gain-ally
                why: "The child had more wishes than anyone."
                text:
                  succeeded: "A sticky hand works its way into yours. “I took back all of mine,” says {{ waiter }}. “Even the one about Mum.”"
                  else: "One voice does begin. {{ waiter }} is leaning over the rim, taking back a hundred wishes, one at a time, because you asked."
                do: [regard waiter +1: "you asked for the wishes to be taken back"]
          off-with-roof:
            label: "Tear the roof off the well, and promise that it will stay off"
            like: ["remove the roof", "give the moles their sunbeam"]
            prepared: {"truth netted, knows burden": "you know who needs the sunbeam", "truth netted, holding roof_spanner": "you have the spanner for the bolts"}
            goal: mend
            roll: ardour
            stake: "physical Cut by tin"
            success:
              truth netted: "You get one corner up, and {{ wellkeeper }} takes the other. Off it comes. “Now the sun can warm the baby moles,” calls the star, “so I needn't!” Hot-water bottles go down to last until noon, and the speck of light grows."
              else: "It comes off with a shriek, and there is the whole sky. “Oh, don't,” says a faint voice from below. “They can all see me. They'll think of more wishes.”"
            failure: "You heave until your arms shake, but the roof is bolted on too well."
            after:
              failure:
                move: offend-someone
                why: "All that you have done is bend it."
                text: "All that you have done is to bend one corner up, like a dog's ear. It will drip on {{ wellkeeper }}'s stool for as long as the well stands."
                do: [regard wellkeeper -1: "you bent the new roof for nothing"]
              setback:
                move: someone-needs-help
                why: "A tin roof sails well."
                text: "The roof sails off across the square, and comes down on the one new house in town. “Mine,” says {{ wellkeeper }}. “Naturally.”"
                do: [regard wellkeeper -1: "you dropped the roof on {{ wellkeeper.their }} house"]
              opportunity:
                move: gain-ally
                why: "You were not pulling alone."
                text: "Something has been dragging at your belt the whole time. It is {{ waiter }}, heels dug in, helping. “I did that bit,” {{ waiter.they }} say{{ waiter.s }}, pointing to a dent."
                do: [regard waiter +1: "you let {{ waiter.them }} help with the roof"]
          send-lanterns:
            label: "Leave the star be, and lead everyone out with lanterns to find the caravan"
            goal: protect
            prepared: {knows caravan-bearing: "you know where the caravan lies", knows mums-whistle: "you know the whistle that the caravan answers", holding well_lantern: "you have the lantern from the well"}
            roll: will
            tags: [track]
            stake: "physical Walked off your feet"
            success: "You post a person every hundred yards, out and out into the dark, until the last lantern is yours. Somewhere ahead of you, a pack bell clanks."
            failure: "You post a person every hundred yards, and run out of people nine miles short. You stand at the end of the line, calling."
            after:
              failure:
                move: someone-needs-help
                why: "One more has followed you out."
                text: "There is one more lantern than you thought. {{ waiter }} has followed you the whole way, and calls beside you until {{ waiter.their }} voice is gone, and has to be carried home."
                do: [regard waiter -1: "you led the way out, and Mum was not there"]
              setback:
                move: raise-stakes
                why: "The star heard everybody go."
                text: "Nobody thought to tell the star where you were all going. It listened to the whole town's footsteps leave, and yours went first."
                do: [regard star -1: "you led everyone away and left it alone"]
              opportunity:
                move: gain-ally
                why: "The keeper emptied the cash box for lamp oil."
                text: "Every lantern in the line is full. {{ wellkeeper }} has spent the whole cash box on oil, and asks you not to let it get about."
                do: [regard wellkeeper +1: "you gave {{ wellkeeper.them }} something useful to do"]

twists:
  - {id: moth-cloud, move: block-the-way, tags: [insects], when: [scene 2+, not finale], why: "It is the best lamp that there has ever been.", text: "Every moth in {{ words.land }} has come to see the star, and a bit of its shine is on you. They settle three deep.", do: [snag: "a coat of admiring moths"]}
  - {id: north-wanders, move: lose-time, when: [scene 2+, not finale], why: "With the star gone, directions are coming loose.", text: "North slips. You feel it go, like a stair that is not there, and it takes an hour to find out which way you are facing.", do: [clock +1]}
  - {id: star-buyer, move: draw-attention, when: [scene 2+, not finale], why: "A fallen star is worth something.", text: "You learn that a duke's agent has come to town with a lead-lined box and a chandelier fitting, and is paying for news of your movements.",
     debt: {title: "A duke's agent means to have the star for a chandelier", move: threat-advances, do: [clock +2],
       text: "The duke's agent has been fishing down the well with tongs. He got only one spark, but the light below is the weaker for it.",
       avert: {label: "Start a rumour, for the duke's agent, of a bigger star elsewhere", goal: sway, roll: cunning, stake: "mental Caught in a tall story",
         success: "You let it slip that the moon has been seen lying in a pond two counties away. His carriage is heard leaving at a gallop.",
         failure: "He pays your messenger double to say who sent it."}}}

endings:
  - {id: only-north, title: "Only North", grade: good, when: [truth weary, won unwish], do: [flag risen], text: "The star comes up the well like a bubble, and rises until it clicks into place. The caravan is home before dawn. Now that people have heard each other's wishes, they grant several themselves: one small boy gets a share in a pony.", loose_end: "One wish was never taken back, and the star has started trying to grant it."}
  - {id: right-to-light, title: "The Moles' Sunbeam", grade: good, when: [truth netted, won off-with-roof], do: [flag risen], text: "The star rises out of the well with a baby mole's bonnet on one point, and is wearing it still. The caravan walks in under it at sunrise. At noon a sunbeam goes down the shaft from mirror to mirror, into the moles' nursery, and thirty small voices say “Ooh.”", loose_end: "One of the baby moles has begun to glow, and to bump along the ceiling."}
  - {id: low-star, title: "A Low Star", grade: mixed, when: [truth netted or tried unwish, truth weary or tried off-with-roof], text: {truth weary: "The star heard you try, and that lifts it as far as the top of the weathervane. It is enough for the caravan to limp in by, in the end. One by one people take back their wishes, and the star gains about a yard a week.", else: "The star heard you try, and that lifts it as far as the top of the weathervane. It is enough for the caravan to limp in by, in the end. Sheet by sheet the town takes the roof off the well, and the star gains about a yard a week."}, loose_end: "Travellers from far off can no longer see the Homing Star, and are arriving in the wrong countries."}
  - {id: lantern-road, title: "The Lantern Road", grade: mixed, when: [wins 2+ or won send-lanterns], text: {won send-lanterns: "The caravan follows the lanterns home by dawn. The star lives, but its worry is too heavy to lift, and it stays below as a night light for moles. From now on somebody must stand out in the wilds with a lantern every night.", else: "The star lives, but its worry is too heavy to lift, and it stays below as a night light for moles. After many nights, people with lanterns find the caravan and lead it home. From now on somebody must stand out there every night, under the gap in the sky."}, loose_end: "Something else has noticed the vacancy in the sky."}
  - {id: gone-out, title: "A Warm Stone", grade: bad, text: "The speck of light goes out. The moles bring the star up next day, a grey stone the size of a lamb, not quite cold. The caravan loses its goods, its tempers and most of the autumn, and nobody in {{ words.town }} travels by night again.", loose_end: "Somebody is keeping the grey stone in a warm oven, and swears that it ticks."}
