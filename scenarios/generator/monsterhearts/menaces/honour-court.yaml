title: Honour Court
system: monsterhearts
pitch: "Somebody was mauled at a party that you cannot remember, and the school's oldest club is putting you on trial."
tags: [violence, blood]
truths:
  guilty: {text: "You tore {{ mauled }}'s arm by catching it, when the Court's own initiation sent {{ mauled.them }} off a roof. {{ prosecutor }} drugged you so that you would forget. The Court's weakness was that it cannot silence anyone who pleads guilty."}
  framed: {text: "You slept through it. {{ prosecutor }}, a new monster who changes when angry, mauled {{ mauled }}, wiped the blood on you, and bought the victim's lie with a seat on the Court."}
menace:
  name: "the Honour Court"
  question: "What did you do on Saturday night?"
  stakes: "Whoever the Court finds against is Struck: no door in town opens to them, and no one can say their name kindly again."
  nature: "Twelve seniors, a handbell and a century of everyone going along with it, which has hardened into real power. It cannot ignore a thing shown in open session."
  steps:
    - "Your desk has been carried into the corridor and set facing the wall. Somebody has dusted it."
    - "The younger ones have a skipping game about you now. It counts {{ mauled }}'s stitches."
    - "The automatic door at the chemist's does not see you. You stand there until an old man comes, and go in behind him."
    - "Your own key sticks in your own lock. Through the glass {{ parent }} watches you struggle, and takes a long time to get up."
  omens:
    - "A handbell rolls down a slate roof, and never reaches the gutter."
    - "Twelve people are washing one shirt."
    - "You open your mouth to plead, and a button falls out."
people:
  prosecutor:
    age: teen
    role: "the prosecutor of the school's Honour Court"
    look: "A black armband, a ring binder, and gloves indoors."
    manner: formal
    want: "to have it over by Friday"
    fear: "anybody else remembering Saturday"
    secret: "carried you downstairs on Saturday night"
    regard: -1
    at: hallway
    talk:
      - {says: "“It would be improper for us to chat.”"}
      - {about: [saturday, party, roof], says: "“I left at ten. It's in the binder.” It is the only page that has been retyped."}
      - {about: [gloves, hands], says: "“Eczema.”"}
      - {about: [court, rules, bell], says: "“We've never had a wrong verdict. People become what we find.”"}
    epilogue:
      truth framed, won bait-the-beast: "{{ prosecutor }} turns up at your window a month later, filthy, to ask how you stand being a monster."
      truth guilty, won own-the-wound: "{{ prosecutor }} hands in the armband, and is seen some nights looking up at that roof."
      won take-the-bell: "{{ prosecutor }} keeps what is left of the bell in a shoebox, and has changed every class that you are in."
      truth guilty, won bait-the-beast: "{{ prosecutor }} never prosecutes again, having cried in front of the whole school."
      knows confession-choked: "{{ prosecutor }} gets a glowing reference, and keeps one page of the binder: the one where you tried to confess and could not."
      else: "{{ prosecutor }} gets a glowing reference, and means to study law."
  mauled:
    age: teen
    anyone: false
    role: "the first-year who got hurt"
    look: "Forty-one stitches, from shoulder to wrist, and more friends than ever before."
    manner: nervous
    want: "to be let into the Court"
    fear: "being asked a direct question"
    secret: "learned the statement from a typed sheet"
    at: gym
    talk:
      - {says: "“I'm not supposed to be near you. It's for my own good.”"}
      - {about: [saturday, attack, arm], says: "“I had gone to look for the bathroom, when without provocation.” It stops there, at the end of the line."}
      - {about: [prosecutor, statement, truth], when: [likes mauled], says: "“If I tell you one thing, will you go away?”", do: [clue off-the-script]}
    epilogue:
      truth framed, won bait-the-beast, not likes mauled: "{{ mauled }} takes the statement back, in writing, and crosses the road rather than explain it to you."
      likes mauled: "{{ mauled }} wears short sleeves all winter, and says hello to you in front of people."
      truth guilty, won own-the-wound: "{{ mauled }} has nothing more to do with the Court. A card comes through your door, unsigned, that says only: for catching me."
      truth framed, won ask-gently: "{{ mauled }} looked at {{ prosecutor }} while naming you, and the Court has had no more use for {{ mauled.them }} since."
      won ask-gently or won show-exhibit or won ask-about-armband: "{{ mauled }} strayed from the typed statement at your trial, and the Court has had no more use for {{ mauled.them }} since."
      truth guilty, won raise-saturday: "{{ mauled }} saw the fall played out in shadows on the gym wall, and has not told the Court's version since."
      else: "{{ mauled }} tells the story of the mauling at parties now. You get bigger every time."
  crush:
    talk: [{about: [saturday, party, trial, court], when: [menace], says: "“You went to find your coat. I waited on the stairs. Then there was the scream, and I've been counting the minutes between ever since.”"}]
  popular:
    talk: [{about: [saturday, party, court, roof], when: [menace], says: "“The Court asked to borrow the attic. One doesn't ask what for.”"}]
  outcast:
    talk: [{about: [court, trial, bell, struck], when: [menace], says: "“It only works because everyone thinks it's fair. Make them see one thing that isn't.”"}]
places:
  slate_roof:
    name: "the roof of {{ party_house }}"
    look: "Out through an attic window: a strip of lead, a slope of wet slates, and three storeys of nothing."
    tags: [outdoors, dark, private]
    features:
      "slates, gutter": "Scored in four parallel lines."
      "window, attic": "Twelve candle stubs stand along the sill."
things:
  party_shirt: {name: "Saturday's shirt", look: "Stiff and brown down the front. You would know it anywhere.", at: home}
revelations:
  whose-claws:
    question: "Who opened {{ mauled }}'s arm?"
    text: {truth guilty: "You opened {{ mauled }}'s arm, by catching it as {{ mauled.they }} went over the edge of the roof.", else: "{{ prosecutor }} grew claws inside those grey gloves, mauled {{ mauled }}, and put the blame on you."}
    vision: {truth guilty: "{{ mauled }} drops off the edge of a roof. A clawed hand catches the arm, and tears it, and holds on. The hand is yours.", else: "Claws burst out of {{ prosecutor }}'s gloves and open {{ mauled }}'s arm. Downstairs, you are asleep on some coats."}
  court-weakness:
    question: "What can the Court not survive?"
    text:
      truth guilty, knows off-the-script, knows old-charter: "The Court made {{ mauled }} walk a roof, as an initiation. It can gag a denial, but not a guilty plea: confess, and you can tell it all."
      truth guilty, knows off-the-script: "The Court made {{ mauled }} walk a roof, and is trying you to hush that up. It wants a confession, so plead guilty, and tell it all."
      truth guilty: "The Court is hiding its own part in Saturday. It can gag a denial, but not a guilty plea: confess, and you can tell it all."
      knows gloves-off: "{{ prosecutor }} cannot hold a human shape when angry, and the Court must believe what it sees."
      else: "{{ prosecutor }} cannot bear to be laughed at. If rage brings out claws in front of the Court, the sentence falls on {{ prosecutor.them }}."
    vision: {truth guilty: "The Court walks {{ mauled }} along a roof, blindfold. Then you are in the gym, pleading guilty and telling all of it, and nobody is allowed to stop you.", else: "Somebody laughs at {{ prosecutor }}, who loses {{ prosecutor.their }} temper and grows fangs in front of the whole Court."}
clues:
  wound-shape:
    reveals: whose-claws
    about: [mauled]
    text: {truth guilty: "{{ mauled }}'s cuts fit your hand. They run from shoulder to wrist, as if the arm slid through a grip.", else: "{{ mauled }}'s cuts are wider than your hand can spread, and have grey glove threads in them."}
  shirt-stain:
    reveals: whose-claws
    about: [parent, party_shirt, home]
    text: {truth guilty: "Your shirt is torn at the shoulder seam and black with roof lead, as if you lay flat and held something heavy.", else: "The blood on your shirt was wiped on, by a gloved hand with claws poking through it."}
  roof-marks:
    reveals: whose-claws
    about: [slate_roof]
    text: {truth guilty: "One of your own nails is stuck in the party house's gutter, at the end of a long skid.", else: "A fingertip of a grey glove like {{ prosecutor }}'s is stuck in the party house's gutter, burst from inside."}
  party-photo:
    reveals: whose-claws
    about: [popular]
    text: {truth guilty: "A party photograph shows you running up to the roof, a minute before {{ mauled }} screamed.", else: "A party photograph, taken as {{ mauled }} screamed, shows you asleep in a clean shirt, and the whole Court except {{ prosecutor }}."}
  off-the-script:
    reveals: court-weakness
    about: [mauled]
    text: {truth guilty: "{{ mauled }} was walking the roof blindfold, on a rope, while the whole Court counted the steps.", else: "Just before the mauling, {{ mauled }} laughed at {{ prosecutor }}, who shook with rage."}
  old-charter:
    reveals: court-weakness
    about: [teacher]
    text: {truth guilty: "By the Court's charter, one who denies is gagged, but one who confesses may speak until finished.", else: "By the Court's charter, an accuser who shows claws in open session takes the sentence instead."}
  gloves-off:
    reveals: court-weakness
    about: [prosecutor]
    text: {truth guilty: "Under the gloves {{ prosecutor }} has fresh rope burns, as if from trying to hold somebody who fell.", else: "Under the gloves {{ prosecutor }}'s nails grow half an inch at every interruption."}
scenes:
  served:
    kind: hook
    title: "Served, at lunch"
    question: "How do you take the summons?"
    place: cafeteria
    people: [prosecutor, mauled, rival]
    text: "A handbell rings, and every jaw in the room locks until it stops. {{ prosecutor }}, {{ prosecutor.role }}, in armband and grey gloves, lays a black card on your plate. Beside {{ prosecutor.them }} is {{ mauled }}, {{ mauled.role }} at Saturday's party, one arm in stitches. On Friday twelve seniors will try you for the mauling. If guilty, you will be Struck: no door in town will open to you. You remember one drink, and then waking on Sunday. {{ rival }}, {{ rival.role }}, already has a hand up to testify against you."
    features:
      "card, summons": "FRIDAY, THE GYM, AFTER THE CLEANERS. Your name is already ruled through in pencil."
      "bell, handbell": "While it rings, nobody can say a word that the Court does not want said."
    pressure:
      won hire-rival: "{{ prosecutor }} writes {{ rival }} down for the defence, pressing hard. Then {{ mauled }} is told to walk along the tables with the sleeve rolled up, so that everybody can count the stitches."
      else: "“The accused is allowed a defender,” says {{ prosecutor }}. “Anybody?” Everybody studies their food. {{ rival }}'s hand comes down fast, in case it looks like an offer."
    close:
      settled: "The Court files out, and the noise comes back. You have until Friday."
      else: "When you stand, a dinner lady puts on rubber gloves to take away your chair."
    twists:
      - id: mouth-waters
        move: worst-conclusion
        when: [present mauled]
        why: "The wound is fresh, and you are what you are."
        text: "One of {{ mauled }}'s stitches has started to weep. You only glance at the blood, but the nearest tables see you do it, and see you swallow."
        do: [condition you: "dangerous"]
    actions:
      measure-wound:
        label: "Measure your hand against {{ mauled }}'s stitches"
        like: ["look at the wound", "compare my hand"]
        target: mauled
        roll: hold-steady
        success: "The room sucks in its breath. There are forty-one stitches. You spread your fingers an inch above them, as wide as they go on your worst nights, and compare."
        do: [clue wound-shape]
        failure: "{{ mauled }} screams before you are within a yard. {{ prosecutor }} writes that down in a binder."
        fail: [regard mauled -1: "you reached for the stitches, in front of the whole cafeteria"]
        after:
          failure:
            move: worst-conclusion
            why: "From the tables it looked like a second attack."
            text: "From the far tables it looks as if you went for the same arm again. Two prefects haul you back by the collar, and somebody climbs on a chair to shout “Animal!”"
            do: [condition you: "animal"]
      ask-sentence:
        label: "Ask what happens if you simply do not come"
        like: ["ask about the court", "what is the punishment"]
        target: prosecutor
        success: "“Struck anyway. Like Peter Voss.” You have never heard of him. {{ prosecutor }} points through the window, at a grey man by the bins, waiting for someone to open a gate."
        do: [fact being-struck: "No door in town opens for those whom the Honour Court has Struck."]
      hire-rival:
        label: "Tell {{ rival }} that your defender would get more limelight than any witness"
        like: ["ask my rival to defend me", "get a defender"]
        goal: sway
        target: rival
        roll: manipulate
        success: "A witness gets five minutes, you point out. A defender gets all night, and a favour to call in for ever. {{ rival }} thinks it over, walks round the table, and stands behind your chair."
        do: [flag has-defender, string rival you: "agreeing to defend you in court"]
        failure: "“Sorry,” says {{ rival }}. “I've already bought an outfit for testifying in.”"
        after:
          failure:
            - move: take-a-string
              why: "You have shown {{ rival }} how badly you need help."
              text: "“But do ask again,” {{ rival }} says, more quietly. “What I remember about Saturday could still go either way. It depends how nice you are to me this week.”"
              do: [string rival you: "the power to testify against you"]
            - move: make-them-pay
              when: [grudge rival]
              why: "{{ rival }} has a grievance, and now an audience."
              text: "“Defend you? After what you did?” {{ rival }} has not forgotten that {{ rival.grudge }}, and gets even by listing your faults, loudly. {{ prosecutor }} asks for them again, slower, for the binder."
              do: [string prosecutor you: "what {{ rival }} told the Court"]
          price:
            move: make-them-pay
            why: "{{ rival }} wants to hear you say please, loudly, in front of the whole cafeteria."
            text: "Your “please” has carried to the serving hatch. {{ rival }} made you say it twice, and people are already doing impressions of the second one."
            do: [condition you: "beggar"]
      needle-gloves:
        label: "Ask {{ prosecutor }} where the Court was on Saturday"
        like: ["accuse them back", "ask about the gloves"]
        goal: harm
        target: prosecutor
        roll: shut-down
        stake: "rattled"
        settles: true
        success: "You ask it twice. {{ prosecutor }} grips the Court's binder so hard that a glove splits, and only you are placed to see."
        do: [clue gloves-off]
        failure: "“The Court asks the questions,” says {{ prosecutor }}, perfectly calm. “And the Court notes that the accused has not denied it.”"
        after:
          failure:
            - move: future-badness
              why: "You have made the Court curious about you."
              text: "“Since the accused is so keen on enquiries, we shall make some.” {{ prosecutor }} asks the room for your locker number, and a dozen voices supply it."
              debt:
                title: "the Court means to search your locker"
                move: expose-secret
                text: "The Court has had the door off your locker. Everything in it has gone into numbered bags, and {{ prosecutor }} has read whatever had writing on it."
                do: [string prosecutor you: "what was in your locker", flag locker-searched]
                avert:
                  label: "Slip out for two minutes and empty your locker"
                  when: [at gym or at homeroom or at hallway or at cafeteria, not at homeroom or not present teacher]
                  goal: protect
                  roll: hold-steady
                  success: "You walk there, not too fast, and are back before you are missed. The Court will find one sock."
                  failure: "Two armbands are already leaning on it, waiting for the caretaker's key. You keep walking, and come back with nothing."
            - move: worst-conclusion
              why: "You dodged the charge in front of everybody."
              text: "{{ prosecutor }} waits, pen lifted, to give you the chance. You cannot deny what you cannot remember, and the whole cafeteria listens to you not doing it."
              do: [condition you: "as good as guilty"]
      finish-lunch:
        label: "Move the card aside and finish your lunch"
        like: ["keep eating", "ignore them"]
        goal: protect
        roll: hold-steady
        settles: true
        success: "It takes eleven minutes, and the Court has to stand there for all of them. By the yoghurt, somebody at the back has giggled."
        do: [edge: "the nerve that you showed at lunch"]
        failure: "Lunch is a pork chop, and the room is dead silent. Everybody hears your teeth go through the bone."
        after:
          failure:
            move: worst-conclusion
            why: "They were all watching your teeth."
            text: "{{ mauled }} runs for a bin, and is sick in it. {{ prosecutor }} picks the two halves of the bone off your plate, drops them in a bag, and writes a label."
            do: [fact bone-kept: "The Court has the bone that you bit through at lunch.", regard mauled -1: "you bit through a bone at lunch, with everybody listening"]
  the-wash:
    lead: "Find the shirt that you wore on Saturday"
    title: "Behind the boiler"
    question: "What did {{ parent }} see on Sunday morning?"
    place: home
    people: [parent]
    alone: true
    mood: quiet
    text: "The shirt is not in the wash or under the bed. It is in the cellar, stiff with blood, and {{ parent }}, {{ parent.role }}, stands over it with a bucket and an unopened bottle of bleach. “I've been coming down here since Sunday,” {{ parent.they }} say{{ parent.s }}. “I never get the cap off.”"
    features:
      "bucket, bleach": "The big size. The receipt is from a shop two towns away."
      boiler: "There is room behind it for more than one shirt. There is more than one shirt."
    pressure: "Upstairs a handbell rings on the doorstep: the Court, collecting exhibits. {{ parent }} unscrews the cap and looks at you."
    close:
      won out-the-chute: "You let yourself back in after dark. {{ parent }} has swept up the coal, and does not ask where the shirt is now."
      lost out-the-chute: "The armbands carry the shirt off down the street between them. Below you, {{ parent }} screws the cap back on the bleach."
      settled: "You go up separately, a minute apart, and meet in the kitchen as if by chance."
      else: "The cellar stinks of bleach for a week, and {{ parent }}'s hands crack and peel. Neither of you mentions it."
    twists:
      - id: lock-on-outside
        move: worst-conclusion
        when: [present parent]
        tags: [family]
        why: "{{ parent }} has already reached a verdict."
        text: "You move, and {{ parent }} steps back, putting the bucket between you. In the hardware bag on the floor is a bolt, of the size for a bedroom door."
        do: [condition you: "feared at home"]
    actions:
      spread-shirt:
        label: "Spread the shirt out under the bulb"
        like: ["examine the shirt", "look at the blood"]
        target: party_shirt
        success: "It crackles. The two of you bend over it with your heads touching, the way that you once did jigsaws."
        do: [clue shirt-stain]
      taste-it:
        label: "Put the stain to your tongue"
        like: ["smell the blood", "gaze"]
        roll: gaze
        success: "{{ parent }} turns to face the wall. The blood is four days old and still frightened, and it remembers more than you do."
        failure: "It tells you nothing about Saturday. When you open your eyes you have the cloth in your mouth to the collar."
        fail: [regard parent -1: "you sucked the blood out of Saturday's shirt"]
        after:
          failure:
            - move: future-badness
              tags: [family]
              why: "{{ parent }} saw you enjoy it."
              text: "{{ parent }} pulls the shirt out of your teeth, an inch at a time. “That Court sent me a form, asking if I had any concerns. I'd been going to throw it away.”"
              debt:
                title: "{{ parent }} may write to the Court about you"
                move: make-them-pay
                text: "A message comes from {{ parent }}: “I've written to those Court people. I only put what I saw. It's so that you get help.”"
                do: [string prosecutor you: "{{ parent }}'s letter to the Court about you", flag parent-wrote]
                avert:
                  label: "Ring {{ parent }}, and sound like your old self"
                  when: [away parent]
                  goal: protect
                  roll: hold-steady
                  success: "You talk about homework and what is for supper, until the breathing at the other end slows down. Then you hear paper being torn."
                  failure: "Your voice comes out half an octave too low. “Who is this?” says {{ parent }}, and hangs up."
            - move: herald-the-abyss
              why: "You have had a taste of {{ mauled }} now."
              text: "You spit it out, too late. The taste stays, and with it comes a pull behind the teeth, like a compass needle, towards wherever {{ mauled }} is tonight."
              do: [condition you: "hungry"]
      say-dont-know:
        label: "Admit what you are, and that you cannot remember Saturday"
        like: ["confide", "tell the truth"]
        goal: mend
        target: parent
        tags: [confide]
        success: "{{ parent }} sits down on the coal. “I thought you'd lie to me. I had a face ready.” After a while a hand comes out and takes hold of your sleeve."
        do: [regard parent +1: "you told the truth about yourself in the cellar"]
      keep-shirt:
        label: "Talk {{ parent }} out of the bleach"
        like: ["take the shirt", "stop them"]
        goal: get
        target: parent
        roll: manipulate
        settles: true
        success:
          truth guilty: "You say that if it is washed, neither of you will ever know. {{ parent }} folds the shirt and hands it over. “That {{ prosecutor }} brought you home. Took off a glove to knock, and the palm was burned raw.”"
          else: "You say that if it is washed, neither of you will ever know. {{ parent }} folds the shirt and hands it over. “That {{ prosecutor }} brought you home, with one glove off. Whenever I interrupted, the nails got longer.”"
        do: [gain party_shirt, clue gloves-off]
        failure: "“I don't want to know,” says {{ parent }}, and pours."
        after:
          failure:
            - move: make-them-pay
              tags: [family]
              why: "{{ parent }} would rather protect you than find out."
              text: "The water goes pink, then clear, and the shirt comes apart like wet paper. “There. You were never in any trouble,” says {{ parent }}. “And you'll remember who did that for you.”"
              do: [string parent you: "destroying your bloody shirt for you", fact shirt-bleached: "Saturday's shirt has been destroyed with bleach."]
            - move: worst-conclusion
              tags: [family]
              when: [lost finish-lunch]
              why: "{{ parent }} has heard about the bone that you bit through at lunch."
              text: "The shirt falls to pieces in the bleach. “The school rang about you biting through a bone at lunch,” says {{ parent }}. “That's when I decided not to know.”"
              do: [condition you: "feared at home", fact shirt-bleached: "Saturday's shirt has been destroyed with bleach."]
          price:
            move: take-a-string
            why: "{{ parent }} wants your promise that, if it was you, you will come home and say so."
            text: "You have sworn it with a hand on the boiler, as there was nothing else to swear on. “Whatever it turns out to be,” says {{ parent }}. “I hear it from you first.”"
            do: [string parent you: "your promise to own up, if you are guilty"]
      out-the-chute:
        label: "Snatch the shirt and go up the coal chute"
        like: ["run with the shirt", "escape"]
        goal: escape
        roll: run-away
        settles: true
        success: "You come up in the side alley, black to the eyes. Three armbands are standing on your front step with an empty evidence bag, and not one of them looks round."
        do: [gain party_shirt]
        failure: "The Court has posted somebody at the chute. They pull the shirt out of your fist and give you a receipt."
        fail: [give party_shirt prosecutor]
        after:
          failure:
            move: expose-secret
            why: "Only the guilty run off with the evidence."
            text: "The receipt says ONE SHIRT, BLOODY, TAKEN FROM ACCUSED WHILE FLEEING. They read it aloud while you are still stuck in the chute, and curtains move all down the street."
            do: [condition you: "caught running"]
          worse-to-come:
            move: inflict-harm
            tags: [blood]
            why: "The chute was built for coal."
            text:
              skin you drowned: "A rusty hinge has caught your shin on the way up. Your drowned flesh hardly feels it, but you leave a wet footprint on every other paving stone."
              else: "A rusty hinge has laid your shin open on the way up. You only notice two streets later, when you look back and see a red footprint on every other paving stone."
            do: [harm you 1]
  scene-of-crime:
    lead: "Go back to the party house and retrace your steps"
    title: "The morning after, four days late"
    question: "Where were you when {{ mauled }} screamed?"
    place: party_house
    people: [popular, crush]
    text: "{{ popular }}, {{ popular.role }}, gave Saturday's party, and is going round the wreckage with a bin bag, deleting photographs from a phone. {{ crush }}, {{ crush.role }}, has come back for a coat, and freezes on seeing you. A line of brown drips comes down the attic stairs."
    features:
      "drips, attic, roof": "They start at a window, which gives on to the roof."
      "phone, photographs": "Three hundred and six, and going down by one a second."
      "coats, cup": "Under the heap is a cup with your lip mark, and a white crust in the bottom."
    pressure: "“The Court asked me to tidy,” says {{ popular }}. “I've deleted up to half past eleven, and the scream was at midnight.”"
    close:
      settled: "You leave by the garden. Behind you, the bin bag goes on filling."
      else: "“All gone,” says {{ popular }}, and ties the bag. The only account of Saturday left is the Court's."
    twists:
      - id: crush-subpoenaed
        move: future-badness
        when: [present crush]
        why: "{{ crush }} was the last to speak to you that night."
        text: "A black card slides out of the coat as {{ crush }} lifts it. “They want what you said to me on the stairs. You don't even know what you said, do you?”"
        do: [string crush you: "what you said at the party, and cannot remember"]
    actions:
      climb-out:
        label: "Follow the drips out on to the roof"
        like: ["go on the roof", "search the attic"]
        goal: reach
        roll: hold-steady
        success: "You go down the slates on your stomach, head first, until your chin is over the drop. You take a good look at what is caught in the gutter, and crawl back in."
        do: [clue roof-marks]
        failure: "One slate goes, and you listen to it for a long time. Your legs take you back in without consulting you."
        after:
          failure:
            move: make-them-pay
            why: "You held on with more than fingers."
            text: "On the way you dig in, and leave four fresh scratches down the slates. {{ popular }} leans out and photographs them. “The Court said to report anything new.”"
            do: [fact roof-marked: "You have left fresh claw marks on the roof, and the Court knows.", string popular you: "a picture of your claw marks on the roof"]
      ask-crush-stairs:
        label: "Ask {{ crush }} what you were like that night"
        like: ["what did I say", "talk to my crush"]
        target: crush
        success: "“Fine. Funny. Then {{ prosecutor }} brought you a drink.” {{ crush }} wrings the coat. “I'd like to tell you I was sure it wasn't you.”"
        do: [fact drink-spiked: "{{ prosecutor }} handed you the last drink that you remember."]
      win-crush:
        label: "Ask {{ crush }} to speak for you at the trial, frightened or not"
        like: ["ask for a character witness", "win them over"]
        goal: sway
        target: crush
        roll: captivate
        success: "You stay on your own side of the room to ask, with your hands behind you. It is {{ crush }} who crosses it. “Friday,” {{ crush.they }} say{{ crush.s }}. “I'll be sick first, but I'll come.”"
        do: [flag has-witness, regard crush +1: "you asked for a character witness, and took care not to be frightening"]
        failure: "You take a step, and {{ crush }} glances at the door to see how far it is."
        after:
          failure:
            - move: separate-them
              why: "{{ crush }} has been frightened of you since Saturday."
              text: "“Don't. Just stay there.” {{ crush }} has got the coat up like a shield. {{ popular }} has seen it all, and will tell everyone that even {{ crush }} is scared of you."
              do: [condition you: "frightening"]
            - move: future-badness
              when: [grudge crush]
              why: "{{ crush }} has a reason of {{ crush.their }} own to doubt you."
              text: "“They'll ask me what you're like,” says {{ crush }}, who has not forgotten that {{ crush.grudge }}. “I'd have to tell them. You'd better hope that nobody calls me.”"
              do: [string crush you: "a grudge that the Court would love to hear"]
            - move: worst-conclusion
              when: [lost measure-wound]
              why: "{{ crush }} has heard how {{ mauled }} screamed at you in the cafeteria."
              text: "“You went for that arm again, in the cafeteria. Everybody heard the scream.” {{ crush }} has put both of {{ crush.their }} own arms behind {{ crush.their }} back."
              do: [regard crush -1: "you made {{ mauled }} scream in the cafeteria"]
      collect-from-popular:
        label: "Tell {{ popular }} that you are collecting what you are owed"
        like: ["call in a favour", "pull a string"]
        goal: get
        target: popular
        when: [holds-string you popular]
        settles: true
        success: "“And then we're level,” says {{ popular }}. A photograph reaches your own phone. By the time that you look up, the original has gone, and so has any sign that you two have met."
        do: [lose-string you popular, clue party-photo, flag has-photo]
      bargain-photo:
        label: "Remind {{ popular }} whose party the police would ask about"
        like: ["ask for the photos", "blackmail"]
        goal: get
        target: popular
        roll: manipulate
        settles: true
        success: "The thumb stops. {{ popular }} scrolls, finds one, and holds it out at arm's length, facing away. “I never saw this. I look awful in it.”"
        do: [clue party-photo, flag has-photo]
        failure: "“Half the police were on the Court when they were our age,” says {{ popular }}. “Go ahead and ring them.”"
        after:
          failure:
            - move: turn-it-back
              why: "You tried blackmail on an expert."
              text: "{{ popular }} turns the phone round. It has been recording since you said “police”. “That's threatening a witness. I'll hang on to it, shall I, while I get rid of the rest?”"
              do: [string popular you: "a recording of you trying blackmail"]
            - move: turn-it-back
              when: [tried needle-gloves]
              why: "{{ popular }} knows that you accused the Court at lunch."
              text: "“First you accuse {{ prosecutor }} in the cafeteria, and now me.” {{ popular }} stops deleting for long enough to send the Court a message, headed THREATS."
              do: [string prosecutor you: "your threat to bring in the police"]
          price:
            - move: make-them-pay
              cast: {keepsake: [thing, loose]}
              why: "{{ popular }} wants {{ keepsake }}, as a pledge that you will never say where the picture came from."
              text: "The picture reaches your phone from a withheld number. {{ popular }} keeps {{ keepsake }}, to be handed to the Court if you ever name your source."
              do: [give keepsake popular]
            - move: take-a-string
              why: "{{ popular }} wants you to scrub the blood off the attic stairs."
              text: "You get a copy once the last drip is off the attic stairs. {{ popular }} takes a picture of that too: you, on your knees, cleaning up the evidence."
              do: [string popular you: "a picture of you scrubbing away the blood"]
      grab-phone:
        label: "Grab the phone and lock yourself in the bathroom"
        like: ["steal the phone", "snatch it"]
        goal: get
        roll: run-away
        settles: true
        success: "You have ninety seconds, with a shoulder hitting the door. You swipe past knees, a ceiling, somebody's dog, and find one of you. You send yourself a copy, and slide the phone back under the door."
        do: [clue party-photo, flag has-photo, regard popular -1: "you stole a phone, and went through the party photographs"]
        failure: "The phone locks as you touch it, and you get no further than the hall. The last thing that it does is take your picture, snarling."
        after:
          failure:
            move: off-screen-badness
            why: "The phone still belongs to {{ popular }}."
            text: "{{ popular }} plucks it out of your hand, admires the picture, and sends it to the Court. It is all gums and eye-shine. {{ crush }} looks, and then cannot stop looking."
            do: [fact snarl-photo: "The Court has a picture of you snarling.", regard crush -1: "you snatched a phone and bared your teeth"]
          worse-to-come:
            move: put-them-together
            why: "{{ crush }} is waiting outside the bathroom."
            text: "When you open the door, {{ crush }} is the one who has been shouldering it, and is holding that shoulder. “I thought that you'd gone in there to change into something.”"
            do: [regard crush -1: "you bolted with {{ popular }}'s phone like a guilty thing"]
  star-witness:
    lead: "Catch {{ mauled }} alone"
    title: "Excused from games"
    question: "What is {{ mauled }} leaving out?"
    place: gym
    people: [mauled]
    text: "{{ mauled }}, {{ mauled.role }}, is under the bleachers in the gym, changing the dressing one-handed and reciting from a typed sheet. A minder from the Court has gone for a drink of water. At the sight of you the roll of gauze drops, and unwinds all the way to your feet."
    features:
      "sheet, statement": "It has stage directions. PAUSE. LOOK AT ACCUSED."
      "gauze, dressing": "Put on by somebody who has only read about it."
    pressure:
      won bind-arm: "Shoes squeak at the far end of the gym: the minder, coming back. {{ mauled }} tugs a sleeve down over the new bandage. “You've got about a minute.”"
      else: "Shoes squeak at the far end of the gym: the minder, coming back. {{ mauled }} takes a breath that could become a shout, and holds it, watching you."
    close:
      settled: "You are behind the vaulting horse when the minder gets back. “Nobody,” you hear {{ mauled }} say. “I was practising.”"
      else: "By last bell a new charge has been pinned to your locker: interfering with a witness."
    twists:
      - id: stitches-go
        move: turn-it-back
        when: [present mauled]
        why: "{{ mauled }} pulls away too fast."
        text: "A door bangs somewhere. {{ mauled }} jerks back against a strut, and six stitches go like a zip. The blood lands on your shoes."
        do: [harm mauled 1, clock +1]
    actions:
      bind-arm:
        label: "Roll up the gauze and offer to do it properly"
        like: ["bandage the arm", "help"]
        goal: mend
        target: mauled
        success: "The arm comes out by inches, trembling. You wind the gauze slowly, and get a long, close look at the cuts."
        do: [clue wound-shape, regard mauled +1: "you bandaged the mauled arm, and were gentle"]
      touch-stitches:
        label: "Rest two fingers on the stitches, and see what they remember"
        like: ["read the wound", "gaze"]
        roll: gaze
        success: "Wind, candle smoke, wet slate under bare feet. You are small and want so badly to be liked, and then the night tips over."
        failure: "You get the pain and nothing else. {{ mauled }} watches four red lines come up on your own arm."
        fail: [harm you 1]
        after:
          failure:
            - move: worst-conclusion
              tags: [blood]
              why: "{{ mauled }} has just seen what you can do."
              text:
                skin you drowned: "They weep cold water, and close. “You're putting it on yourself so that you can say I did it,” {{ mauled }} whispers, and adds a line to the typed sheet in pencil."
                else: "They split, and drip on the floor. “You're putting it on yourself so that you can say I did it,” {{ mauled }} whispers, and adds a line to the typed sheet in pencil."
              do: [regard mauled -1: "you put your fingers in the stitches and did something unnatural"]
            - move: consequences-and-ask
              when: [lost measure-wound]
              why: "{{ mauled }} has screamed at you once already."
              text: "“That's twice you've gone for it. First at lunch, and now.” {{ mauled }} hugs the arm. “I only have to show them where you touched, and they'd not even wait for Friday.”"
              do: [string mauled you: "you touched the stitches before the trial"]
      ask-the-reward:
        label: "Ask what the Court has promised {{ mauled }} for testifying"
        like: ["ask about the statement", "why are you doing this"]
        target: mauled
        success: "“An armband. I'd be the youngest ever on the Court.” {{ mauled }} smooths the sheet. “{{ prosecutor }} walks me to every class. Nobody's ever been so sorry for me.”"
        do: [string you mauled: "you know that the Court has bribed its witness"]
      draw-it-out:
        label: "Tell {{ mauled }} that you want the truth, even if it gets you Struck"
        like: ["plead", "win their trust"]
        goal: sway
        target: mauled
        roll: captivate
        settles: true
        success: "Nobody on the Court has talked to {{ mauled }} like an equal. The sheet gets folded in half, and in half again. Then, in a whisper, {{ mauled }} tells you the part that was left off it."
        do: [clue off-the-script, regard mauled +1: "you cared more about the truth than about getting off"]
        failure: "{{ mauled }} very nearly answers, then looks down at the typed sheet and starts reading it to you from the top."
        after:
          failure:
            - move: off-screen-badness
              why: "You have handed the witness a new line."
              text: "At the end {{ mauled }} pencils in something new: ACCUSED EXPECTS TO BE STRUCK. “Sorry,” {{ mauled.they }} say{{ mauled.s }}. “{{ prosecutor }} gives me a biscuit for anything that you tell me.”"
              do: [string prosecutor you: "what you said to the witness"]
            - move: worst-conclusion
              when: [lost finish-lunch]
              why: "{{ mauled }} heard you bite through a bone at lunch."
              text: "“You say that now,” {{ mauled }} breaks off to whisper. “I heard you eat that bone.” Then comes the shout for the minder, and it fills the gym."
              do: [condition you: "a threat to the witness"]
            - move: worst-conclusion
              when: [tried measure-wound]
              why: "You held your hand up to those stitches in the cafeteria."
              text: "At the end {{ mauled }} looks up. “You didn't sound sorry in the cafeteria. You came at my arm with your fingers spread.” Then comes the shout for the minder."
              do: [condition you: "a threat to the witness"]
      break-witness:
        label: "Tell {{ mauled }} that the Court will drop {{ mauled.them }} after Friday"
        like: ["scare them", "bully the witness"]
        goal: harm
        target: mauled
        roll: shut-down
        stake: "used"
        settles: true
        success: "You ask which of the Court knows {{ mauled }}'s birthday. The first-year's chin goes. “It's not even how it happened,” comes out in the middle of the crying."
        do: [clue off-the-script, regard mauled -1: "you said that the Court would drop {{ mauled.them }} after the trial"]
        failure: "“They said you'd say that.” It is on the back of the sheet, word for word."
        after:
          failure:
            - move: turn-it-back
              tags: [bullying]
              why: "{{ mauled }} has been told what to say to you, too."
              text: "There is a comeback typed under it. “At least I've got twelve friends,” {{ mauled }} reads out. “How many have you got?” The minder arrives in time to hear it, and tells everybody."
              do: [condition you: "friendless"]
            - move: turn-it-back
              tags: [bullying]
              when: [lost hire-rival]
              why: "{{ mauled }} watched {{ rival }} refuse to defend you."
              text: "“Anyway, I've got twelve friends,” {{ mauled }} adds, without the sheet. “You had to ask {{ rival }}, and got turned down.” The minder arrives in time to hear, and tells everybody."
              do: [condition you: "friendless"]
  the-charter:
    lead: "Ask {{ teacher }} how anybody ever beat the Court"
    title: "Detention, by request"
    question: "Is there anything in the rules for you?"
    place: homeroom
    people: [teacher, outcast]
    text: "“There is no Honour Court,” says {{ teacher }}, {{ teacher.role }}, locking the classroom door. {{ prosecutor }} is watching through its glass. In the open drawer lie the Court's charter and {{ teacher }}'s own old armband. “They tried me once,” says {{ outcast }}, {{ outcast.role }}, from the back row. “I only got a warning, and I still eat alone.”"
    features:
      "drawer, armband, book": "The armband has been worn soft. The book is bound in somebody's blazer."
      door: "There are two shadows under it, feet together."
    pressure: "The door handle turns, twice. “The Court would like its accused back,” calls {{ prosecutor }}. {{ teacher }} has stood up straight without meaning to."
    close:
      settled: "{{ teacher }} lets you out by the fire escape, and marks you down as having written lines."
      else: "{{ teacher }} opens the door and says, “All yours.” {{ prosecutor }} marches you to the school gate, and reminds you about Friday."
    twists:
      - id: teacher-reports
        move: take-a-string
        when: [present teacher]
        why: "{{ teacher }} once sat on the Court, and nobody ever leaves it."
        text: "{{ teacher }} has been writing down everything that you say, out of old habit, and looks ashamed to be caught. The first page has already gone under the door to {{ prosecutor }}."
        do: [string prosecutor you]
    actions:
      ask-outcast-saw:
        label: "Ask {{ outcast }} about Saturday"
        like: ["were you at the party", "talk to the outcast"]
        target: outcast
        success: "“I wasn't invited, so I watched from a tree. It happened on the roof.” {{ outcast }} could not make out faces, but went back on Sunday with binoculars, and shows you a scale drawing of what is stuck in the gutter."
        do: [clue roof-marks, regard outcast +1: "you were the only one who thought to ask about Saturday"]
      watch-the-glass:
        label: "Go up to the door and stare back at {{ prosecutor }}"
        like: ["look at the hand", "face them"]
        roll: hold-steady
        success: "You breathe on the pane and write NO COMMENT, backwards. {{ prosecutor }} tears off a glove to rub it out, forgetting which side it is on, and the bare hand is an inch from your face."
        do: [clue gloves-off]
        failure: "The Court's handbell clinks once out there, and you find that you are looking at your shoes."
        after:
          failure:
            - move: herald-the-abyss
              why: "The bell works through doors."
              text: "You cannot lift your head until {{ prosecutor }} stills the clapper. By then you have bowed, from the waist. “It gets easier each time,” says {{ outcast }}. “For them, I mean.”"
              do: [string prosecutor you: "the Court's bell made you bow"]
            - move: take-a-string
              when: [lost needle-gloves]
              why: "You tried to stare {{ prosecutor }} down once before."
              text: "“No more questions about where the Court was?” {{ prosecutor }} asks through the glass. “You had so many at lunch.” The bell clinks again, and you hear yourself apologise."
              do: [string prosecutor you: "the Court's bell made you apologise"]
      rehearse:
        label: "Have {{ outcast }} take you through how a trial goes"
        like: ["practise", "prepare my defence"]
        goal: protect
        success:
          dislikes outcast: "“This isn't for your sake. I just hate the Court more,” says {{ outcast }}. “When the bell rings, your jaw locks. Bite your tongue till it bleeds, and you can talk through it.”"
          else: "{{ outcast }} plays all twelve judges, with a board rubber for the bell. “When it rings, your jaw locks. Bite your tongue till it bleeds, and you can talk through it.”"
        do: [fact knows-the-bell: "You know how to talk through the Court's bell."]
      shame-teacher:
        label: "Ask {{ teacher }} whom the Court Struck when {{ teacher.they }} sat on it"
        like: ["guilt the teacher", "ask about the armband"]
        goal: harm
        target: teacher
        roll: shut-down
        stake: "complicit"
        settles: true
        success: "“My best friend,” says {{ teacher }}, and looks sick. “We shared a locker, and I voted guilty.” The charter lands in front of you, open."
        do: [clue old-charter]
        failure: "“Somebody who thoroughly deserved it,” says {{ teacher }}, and knees the drawer shut."
        after:
          failure:
            - move: future-badness
              why: "You have reminded {{ teacher }} whose side is safe."
              text: "“And so will you. The Court has asked me for a statement on your character.” {{ teacher }} uncaps a pen. “I had been going to decline.”"
              do: [fact teacher-testifies: "{{ teacher }} is writing a statement against you for the Court.", regard teacher -1: "you dug up {{ teacher.their }} years on the Honour Court"]
            - move: make-them-pay
              when: [tried needle-gloves]
              why: "{{ prosecutor }} has been questioned by you too, and is listening."
              text: "“The accused tried that on me at lunch,” calls {{ prosecutor }} through the door. “Would you care to make a statement?” {{ teacher }} uncaps a pen, and starts on your character."
              do: [fact teacher-testifies: "{{ teacher }} is writing a statement against you for the Court."]
      borrow-book:
        label: "Ask to borrow the charter, for homework"
        like: ["borrow the charter", "ask for the rules"]
        goal: get
        target: teacher
        roll: manipulate
        settles: true
        success: "A project on local history, you suggest. No teacher could be blamed for that. {{ teacher }} drops it on the way past your desk, open at the page that you need."
        do: [clue old-charter, regard teacher +1: "you found a safe excuse for borrowing the Court's charter"]
        failure: "“No such book exists, and I set no such homework,” says {{ teacher }}, for the benefit of the door."
        after:
          failure:
            - move: make-them-pay
              why: "{{ teacher }} needs the Court to see some loyalty."
              text: "To make it convincing, {{ teacher }} gives you a week of detentions for attempted theft, and {{ outcast }} another for listening. “Thanks,” says {{ outcast }}. “I'd nearly worked mine off.”"
              do: [regard outcast -1: "you got {{ outcast.them }} a week of detentions"]
            - move: make-them-pay
              when: [won finish-lunch]
              why: "The Court has been sore since you made it watch you eat."
              text: "Then, lower: “You kept the Court standing while you ate a yoghurt. They want somebody to punish for that, and it won't be me.” You get a week of detentions."
              do: [condition you: "in detention"]
          price:
            move: take-a-string
            why: "{{ teacher }} wants a signed note saying that you stole it, in case the Court asks."
            text: "Your signed confession to the theft goes into the drawer, under the armband. “I don't suppose that I shall ever need it,” says {{ teacher }}, and turns the key."
            do: [string teacher you: "a signed confession to theft"]
  the-trial:
    kind: finale
    title: "The gym, after the cleaners"
    question: "What will the Court find?"
    place: gym
    people: [prosecutor, mauled, rival, crush]
    mood: danger
    text: "The whole school is in the bleachers, in the dark, in silence. The Court's twelve judges sit along the halfway line with a candle each. {{ rival }} and {{ crush }} are in the front row. {{ prosecutor }} opens the binder, {{ mauled }} rolls up a sleeve, and you are shown to the centre circle, where somebody has put down a plastic sheet."
    stages:
      - text:
          knows parent-wrote: "First comes your character. The Court reads out the letter from {{ parent }}, twice, slowly. “Who speaks for the accused?” asks {{ prosecutor }}."
          knows snarl-photo: "First comes your character. The picture of you snarling into {{ popular }}'s phone is thrown on the wall, twelve feet high. “Who speaks for the accused?” asks {{ prosecutor }}."
          knows locker-searched: "First comes your character. What they took from your locker is passed along the rows in numbered bags. “Who speaks for the accused?” asks {{ prosecutor }}."
          knows teacher-testifies: "First comes your character. {{ teacher }} has sent a statement, as promised, and it calls you a bully and a liar. “Who speaks for the accused?” asks {{ prosecutor }}."
          knows bone-kept: "First comes your character. Exhibit A is the bone from your lunch, bitten clean through. “Who speaks for the accused?” asks {{ prosecutor }}."
          else: "First comes your character. The list of your faults takes forty minutes, and most of it is true. “Who speaks for the accused?” asks {{ prosecutor }}."
        actions:
          call-crush:
            label: "Look to {{ crush }}, in the front row"
            when: [knows has-witness or ally crush]
            goal: sway
            target: crush
            roll: captivate
            prepared: {knows has-witness or ally crush: "{{ crush }} is on your side"}
            success: "One seat bangs up. {{ crush }} admits to having been frightened of you this week, and to having thought it over, and to being here. One judge blows out a candle: a vote to acquit."
            failure: "{{ crush }} gets halfway up. The bell rings, and the people on either side pull gently down."
            after:
              failure:
                move: take-a-string
                why: "The Court has seen who you were counting on."
                text: "{{ prosecutor }} follows your eyes, and has {{ crush }}'s name taken down. “We can try that one next week,” {{ prosecutor }} murmurs, “or not. It depends how much fuss you make.”"
                do: [string prosecutor you: "a threat to try {{ crush }} next"]
          unleash-rival:
            label: "Nod to {{ rival }}, for the defence"
            when: [knows has-defender]
            goal: sway
            target: rival
            roll: manipulate
            prepared: {knows has-defender: "{{ rival }} hates to lose, even for you"}
            success: "“Nobody has studied this creature as I have,” says {{ rival }}, and lists your faults so exactly that there is plainly no room among them for Saturday."
            do: [regard rival +1: "you trusted {{ rival.them }} with your defence"]
            failure: "{{ rival }} gets carried away, and has to be reminded which side is which."
            after:
              failure:
                move: turn-it-back
                why: "{{ rival }} has waited years for this audience."
                text: "By then the gym has heard about the school trip, the hamster and what you did to a door. “Anyway, vicious,” {{ rival }} finishes, “but probably innocent.” Only one word sticks."
                do: [condition you: "vicious"]
              price:
                move: take-a-string
                why: "{{ rival }} wants it understood that you will owe {{ rival.them }} for this for the rest of your life."
                text: "Two of the twelve are nodding. {{ rival }} sits down beside you, glowing. “Every birthday,” {{ rival.they }} whisper{{ rival.s }}. “Every time that we meet. I'm going to bring this up.”"
                do: [string rival you: "your acquittal, if you get one"]
          speak-through-bell:
            label: "Speak for yourself, though the Court's bell will lock your jaw"
            goal: protect
            roll: hold-steady
            prepared: {knows knows-the-bell: "you know the trick with the tongue"}
            success: "It rings, and your jaw tries to lock. You say, thickly, a word at a time, that none of this is evidence. Twelve judges stare at the bell as if it were broken."
            failure: "It rings, and your jaw moves by itself, agreeing with {{ prosecutor }}."
            after:
              failure:
                - move: herald-the-abyss
                  why: "The bell has your voice now."
                  text: "It rings again, and you agree that you are not safe to be near. It rings a third time, and you thank the Court for its trouble. All of it is minuted."
                  do: [condition you: "self-confessed"]
                - move: herald-the-abyss
                  when: [lost watch-the-glass]
                  why: "The bell has made you bow before."
                  text: "It had you bowing through a classroom door, and it remembers the way in. This time it puts you on your knees on the plastic sheet, in front of the whole school."
                  do: [condition you: "tamed"]
                - move: turn-it-back
                  when: [won finish-lunch]
                  why: "You once made the Court stand and watch you eat."
                  text: "“The accused kept us standing for eleven minutes at lunch,” says {{ prosecutor }}, and rings for exactly that long. You agree with every charge, and suggest two more."
                  do: [condition you: "self-confessed"]
          try-the-jury:
            label: "Turn on the judges, and tell everybody their own secrets"
            goal: harm
            target: prosecutor
            roll: shut-down
            stake: "a hypocrite"
            success: "In a town this size, everybody has heard something. You go along the halfway line, saying it aloud. By the fifth judge, the sixth is asking whether they might move on."
            failure: "The first secret happened behind closed curtains. “So the accused watches our houses,” says {{ prosecutor }}, and has that added to the charges."
            after:
              failure:
                - move: separate-them
                  tags: [stalking]
                  why: "They think that you have been out there at night."
                  text: "All round the bleachers people are remembering a noise in the garden, or a gate left open. {{ crush }} is one of them, and you can see it from the centre circle."
                  do: [regard crush -1: "you seemed to have been watching people's houses"]
                - move: separate-them
                  when: [won hire-rival]
                  why: "{{ rival }} agreed to defend you, and was not warned of this."
                  text: "{{ rival }}, who stood behind your chair in the cafeteria, shuts the notes for the defence. “Whose houses? Mine?” The whole gym watches your own defender move one seat away."
                  do: [regard rival -1: "you wrecked your own defence at the trial"]
      - text:
          knows roof-marked: "The Court shows a slate from the roof, with the scratches that you left when you went back. {{ mauled }} recites a typed statement against you. Then you may ask questions, for as long as a match burns."
          knows shirt-bleached: "{{ mauled }} recites a typed statement, and the Court adds that your house has lately stunk of bleach. Then you may ask questions, for as long as a match burns."
          else: "{{ mauled }} recites a typed statement against you. Then you may ask questions, for as long as a match burns."
        actions:
          show-exhibit:
            label: "Hold up your evidence from Saturday, and ask {{ mauled }} to explain it"
            when: [holding party_shirt or knows has-photo]
            goal: sway
            target: mauled
            roll: manipulate
            prepared: {holding party_shirt: "you kept the shirt", knows has-photo: "you have the photograph"}
            success: "Your evidence goes along the front row from hand to hand. {{ mauled }} turns the typed sheet over, and over again, and says in an ordinary voice, “That isn't on here.”"
            failure: "It is ruled to be Exhibit F, for the prosecution. They hold it the other way up."
            after:
              failure:
                move: turn-it-back
                why: "You brought it into the room yourself."
                text: "Held that way, with {{ prosecutor }} explaining, it looks like something that you kept as a souvenir. {{ mauled }} asks to be allowed to stand further away from you."
                do: [condition you: "trophy hunter"]
              price:
                move: make-them-pay
                why: "{{ mauled }} wants you to say that you forced the answer, so that the Court blames you."
                text: "The whole gym is muttering. You say loudly that you leaned on the witness, and {{ mauled }} nods hard, and is moved to a chair further from you."
                do: [condition you: "bully"]
          ask-about-armband:
            label: "Ask {{ mauled }} what size of armband has been ordered"
            when: [tried ask-the-reward]
            goal: harm
            target: mauled
            roll: shut-down
            stake: "bought"
            prepared: {tried ask-the-reward: "you know what the statement cost"}
            success: "“Small,” says {{ mauled }}, proudly, before {{ prosecutor }} can ring for silence. The whole gym hears that the witness has been paid."
            failure: "“They said you'd be jealous,” says {{ mauled }}, and the match burns your fingers."
            after:
              failure:
                move: make-them-pay
                why: "You have sneered at the one thing that {{ mauled }} wants."
                text: "While you blow on them, {{ mauled }} goes off the typed sheet, and adds that you laughed during the mauling. Even {{ prosecutor }} looks impressed."
                do: [regard mauled -1: "you called the Court's armband a bribe, in front of the whole school"]
          ask-gently:
            label: "Ask {{ mauled }}, gently, who was nearest when it happened"
            goal: sway
            target: mauled
            roll: captivate
            prepared: {likes mauled: "{{ mauled }} has talked to you before"}
            success:
              truth guilty: "“You,” says {{ mauled }}. “I fell off the roof, and you caught my arm.” There is a dead hush."
              else: "{{ mauled }} says your name, as written, while looking straight at {{ prosecutor }}. Half the gym follows the look."
            failure: "{{ mauled }} checks the typed sheet, and bursts into tears where it says to."
            after:
              failure:
                - move: worst-conclusion
                  why: "All that the gym can see is you and a crying child."
                  text: "Nobody in the bleachers heard how softly you asked. They saw you lean over a first-year, and the first-year sob. A shoe comes out of the dark, and then the word “bully”."
                  do: [condition you: "bully"]
                - move: make-them-pay
                  when: [grudge mauled]
                  why: "{{ mauled }} has something against you already."
                  text: "The tears turn real. {{ mauled }} has not forgotten that {{ mauled.grudge }}, and now the whole gym hears about it. That part did not need typing, and it is the most convincing thing said all night."
                  do: [string prosecutor you: "what {{ mauled }} added to the statement"]
                - move: worst-conclusion
                  when: [tried measure-wound]
                  why: "The school saw you reach for that arm in the cafeteria."
                  text: "“The accused has been at this witness before,” says {{ prosecutor }}, and reads out how you reached for the stitches in the cafeteria. A shoe comes out of the dark."
                  do: [condition you: "bully"]
          raise-saturday:
            label: "Stare into the match and drag Saturday up where all can see"
            roll: gaze
            success:
              truth guilty: "The shadows on the wall bars become a roof. A small figure walks off the end, blindfold, and yours dives to catch it."
              else: "The shadows on the wall bars become a roof. A small figure laughs, and one with a binder grows claws."
            failure: "The shadows show a different night of yours altogether. Somebody in the bleachers is sick."
            after:
              failure:
                move: expose-secret
                why: "You chose to show them, and could not choose what."
                text: "It plays to the end, ten feet high on the wall bars, and there is no mistaking whose shape that is. {{ crush }} watches all of it, with both hands over {{ crush.their }} mouth."
                do: [expose you crush, condition you: "monster"]
      - text: "The match is out. {{ prosecutor }} stands close enough to touch, with the bell lifted. “How does the accused plead?”"
        actions:
          own-the-wound:
            label: {"truth framed, knows whose-claws": "Plead guilty, though you know that {{ prosecutor }} did it", else: "Plead guilty, and tell them all that you know"}
            goal: mend
            roll: hold-steady
            prepared: {"truth guilty, knows whose-claws": "you know what your hand was doing", "truth guilty, knows court-weakness": "a confession cannot be interrupted"}
            success:
              truth guilty: "“I did it,” you say, and the bell will not ring. It comes back as you speak: the Court walking {{ mauled }} along the roof, blindfold; the fall; your claws catching that arm. You name everyone who stood and watched."
              else: "“I did it,” you say, and wait for the rest to come back. There is no rest. You have confessed to something that you never did, and {{ prosecutor }} can hardly believe {{ prosecutor.their }} luck."
            failure: "You get as far as “I did,” and the faces in the bleachers stop you. It is all that they need."
            after:
              failure:
                move: turn-it-back
                why: "Half a confession is the worst kind."
                text: "“Did what?” {{ prosecutor }} asks kindly, and lets you try three more times. Nothing comes. Your two words go into the binder with a full stop after them."
                do: [string prosecutor you: "half a confession", flag confession-choked]
          bait-the-beast:
            label: "Laugh in {{ prosecutor }}'s face, and keep on until something gives"
            goal: harm
            target: prosecutor
            roll: shut-down
            stake: "unmasked"
            prepared: {"truth framed, knows whose-claws": "you know whose work it was", "truth framed, knows court-weakness": "anger brings it out"}
            success:
              truth framed: "You mimic the voice, and the binder. Claws come through the gloves. Then the blazer splits up the back, and what is left of the prosecution screams “Order” through a mouthful of new teeth."
              else: "{{ prosecutor }} breaks down and cries, and it proves nothing about Saturday. You are left standing there laughing, in front of everyone you know. A judge picks up the bell and calls for the verdict."
            failure: "{{ prosecutor }} counts to ten, aloud, and gets there. You have run out of laugh by six."
            after:
              failure:
                - move: worst-conclusion
                  why: "They have only seen one of you lose control."
                  text: "“The accused finds it funny,” says {{ prosecutor }}, and turns you by the shoulder to face {{ mauled }}'s arm. That is the picture that the whole school will keep."
                  do: [condition you: "heartless", regard mauled -1: "you laughed at your own trial"]
                - move: turn-it-back
                  when: [won needle-gloves]
                  why: "You rattled {{ prosecutor }} in the cafeteria, and gave fair warning."
                  text: "“You split one of my gloves in the cafeteria,” {{ prosecutor }} murmurs. “I have been practising ever since.” The bleachers have only seen you, laughing at a child's stitches."
                  do: [condition you: "heartless"]
          take-the-bell:
            label: "Take the bell away from {{ prosecutor }}, with your claws if need be"
            goal: harm
            target: prosecutor
            roll: lash-out
            success: "You let them see what they came for. The bell folds in your fist like a paper cup, and four hundred people try to use two doors."
            failure: "You get a finger to it, and it sounds. The note puts you flat on the plastic sheet."
            after:
              failure:
                move: inflict-harm
                tags: [blood]
                why: "You touched the bell while it was ringing."
                text:
                  skin you drowned: "Cold water runs from both your ears, so the plastic sheet has come in useful. {{ prosecutor }} steps over you, polishes your fingerprint off the bell, and turns to the twelve for their verdict."
                  else: "Both your ears are bleeding, so the plastic sheet has come in useful. {{ prosecutor }} steps over you, polishes your fingerprint off the bell, and turns to the twelve for their verdict."
                do: [harm you 1]
twists:
  - id: new-exhibit
    move: expose-secret
    when: [menace, has-secret you, not finale]
    why: "The Court has people everywhere, taking notes."
    text: "A junior in an armband steps out from where there was no room to hide, checks the time, and writes. Your secret is on the page, correctly spelled, and it is addressed to {{ prosecutor }}."
    do: [expose you prosecutor]
  - id: plea-offer
    move: consequences-and-ask
    when: [menace, not finale]
    why: "{{ prosecutor }} would prefer not to have a trial."
    text: "A typed note reaches you. Leave town before Friday and nobody else need be called. Otherwise the Court will start on {{ crush }}."
    debt:
      title: "the Court means to question {{ crush }}"
      move: make-them-pay
      text: "You hear that they kept {{ crush }} in the equipment store for three hours, with the bell. They got everything, including things that {{ crush }} had not known."
      do: [string prosecutor you, regard crush -1: "you let the Court question {{ crush.them }} in your place"]
      avert: {label: "Send the note back with a threat of your own", goal: protect, target: prosecutor, roll: manipulate, success: "You write on it that you have been asking about Saturday too. The summons for {{ crush }} is withdrawn as a clerical error.", failure: "It comes back with the spelling corrected."}
  - id: maybe-you-did
    move: herald-the-abyss
    when: [menace, not knows whose-claws, not finale]
    why: "Your body remembers Saturday, or wishes that it did."
    text: "Your right hand closes by itself, slowly, on something the thickness of a first-year's arm. It takes the left to open it."
    do: [condition you: "unsure of yourself"]
  - id: witness-volunteers
    move: future-badness
    when: [menace, not finale]
    cast: {sore: [npc, peer, grudge, not same prosecutor, not same mauled]}
    why: "{{ sore }} has a grievance, and the Court is collecting them."
    text: "Somebody sends you the Court's witness list, which has grown by a line. {{ sore }} will be telling the Court that {{ sore.grudge }}. It has nothing to do with Saturday, and it will go down very well."
    do: [string prosecutor you: "what {{ sore }} told the Court"]
endings:
  - id: guilty-of-catching
    title: "Guilty"
    grade: good
    when: [truth guilty, won own-the-wound]
    text: "You talk for nineteen minutes. When you stop, {{ mauled }} crosses the floor and fits your fingers to the stitches, to show how you held on. One after another the armbands come off. On Monday every door in school is being held for you, by people standing well back."
    loose_end: "Eleven of the twelve have apologised. The twelfth took the bell home."
  - id: accuser-struck
    title: "The Same Marks"
    grade: good
    when: [truth framed, won bait-the-beast]
    text: "{{ prosecutor }}'s claws match the stitches, and the whole Court can see it. The bell rings itself, and the accuser is Struck. The creature goes at the fire doors on all fours, and they will not open, and in the end it is you who has to hold one. You are cleared. Nobody says sorry; they say that they never believed it."
    loose_end: "There is a new monster in {{ words.town }}, with no door open to it but yours."
  - id: contempt
    title: "Contempt of Court"
    grade: mixed
    when: [won take-the-bell]
    text: "There is no verdict, and there will never be another. But everybody saw what your hand did to the bell, and has no doubt left about the arm. You have a table to yourself, and a corridor, and whichever side of the street you like."
    loose_end: "Four hundred people saw what you are, and one of them has written to somebody."
  - id: hung-jury
    title: "Seven to Five"
    grade: mixed
    when: [wins 2+]
    text: "The bell sounds cracked: five of the twelve have blown out their candles, to acquit. You are Struck, but it only half takes. Doors open on the second try, and a few people still say hello, when nobody is looking."
    loose_end: "Saturday has never been properly told, and {{ mauled }} has started sleepwalking on roofs."
  - id: struck
    title: "Struck"
    grade: bad
    text: "Guilty. They file out, and the gym doors swing shut, and will not open for you. You are there until the caretaker comes at six. By the bins a grey man, Struck before you were born, moves along to make room."
    loose_end: "No door in {{ words.town }} opens to you, and the others who were Struck have a plan."
