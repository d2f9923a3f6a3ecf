scenes:
  cloud-ride:
    kind: personal
    lead: "Get up early: Pim has something to show you"
    when: [scene 2+, likes youngster,
           not played over-the-bridge or won dive-for-pim or won anchor-string or played on-the-scree,
           not played under-the-gorge or won plug-crack or won feel-the-breath or played on-the-scree]
    title: "Before the others wake"
    question: "Will you trust your weight to a cloud?"
    place: camp
    people: [youngster]
    alone: true
    mood: quiet
    text: "It is still grey outside the drovers' hut, and cold enough to make Mizzle solid. Pim is sitting on top of it with his legs dangling. “It only works for ten minutes, before the sun,” he whispers. “I've never shown anybody.”"
    features: {"cloud, string": "Frost has given it a crust like a meringue.", "sun, sky, peaks": "One peak has just turned pink at the tip."}
    pressure: "Sunlight is sliding down the peaks. Mizzle creaks, and begins to soften at the edges. “Now or not at all,” says Pim."
    close:
      settled: "The sun arrives, and you both sink slowly through Mizzle into a juniper. Gudrun, at the door, asks who wants porridge, and nothing else."
      else: "The sun arrives, and Mizzle is only fog again. “It doesn't matter,” says Pim. “There might be another cold morning.” He has counted the ones that are left."
    actions:
      ask-pim-after:
        label: "Ask Pim what he will do when the drove is over"
        like: ["talk to Pim", "ask about afterwards"]
        goal: learn
        target: youngster
        success:
          truth love: "“It might not be over. They might not want it.” He picks at the frost. “When Grandad died, everyone said that he'd gone somewhere better. But he never came back.”"
          else: "“Go home.” It comes out with a crack in it. “I thought I'd be good at being away. I go inside Mizzle to cry, because it doesn't show.”"
      your-own-home:
        label: "Tell Pim about someone that you had to leave behind"
        like: ["talk about home", "tell him about my family"]
        goal: sway
        target: youngster
        roll: passion
        tags: [comfort]
        stake: "mental Homesick"
        success: "He wants to know if they are still there when you can't see them, and how you can tell. You do your best. He thinks it over, and says that you can borrow his mum if you ever need one."
        do: [recover you, regard youngster +1: "you told him about home"]
        failure: "Your story gets as far as the kitchen at home, and the smell of it. Then you have to look at the mountains for a bit."
        after:
          failure:
            move: misunderstanding
            why: "Pim draws his own lesson."
            text: "Pim watches you not speaking. “So it doesn't get better,” he says. “Even when you're big.” Under him, Mizzle sags in the middle."
            do: [regard youngster -1: "you left him thinking that missing people never gets better"]
          setback:
            move: lose-time
            why: "Pim has a great many questions."
            text: "He has so many more questions that he forgets to keep Mizzle in the shade of the hut. The dawn wind gets at it, and planes a long curl off the top."
            do: [clock +1]
          opportunity:
            move: gain-gear
            why: "Pim has a cure for missing people."
            text: "Pim digs in his pocket and hands down a gooseberry, very wrinkled, from the bush at home. “You don't eat it,” he explains. “You just hold it when it's bad.”"
            do: [edge: "Pim's gooseberry from home"]
      leap-on:
        label: "Take a run, and jump on"
        like: ["ride the cloud", "climb on", "jump"]
        goal: reach
        target: cloud
        roll: ardour
        tags: [climb]
        stake: "physical Winded"
        settles: true
        success: "Mizzle goes up to the end of its string. From there you can see a river running down to a lake, and off the lake, gold in the first light, dozens of tiny new clouds getting up. Pim watches them for a long time."
        do: [flag saw-lake, refresh-skill you]
        failure: "You go in at one side and out at the other, leaving a hole of your exact shape."
        after:
          failure:
            move: threat-advances
            why: "The hole does not close."
            text: "The piece that you knocked out lies on the grass, with arms and legs. Pim tries to fit it back in, but it has already begun to melt."
            do: [regard youngster -1: "you jumped straight through Mizzle"]
          setback:
            - move: lose-gear
              cast: {kit: [thing, loose]}
              why: "Things fall through a cloud more easily than people."
              text: "While you are both looking, you let {{ kit }} slip out of your pocket, and down through Mizzle. You hear nothing land."
              do: [lose kit]
            - move: weather-turns
              why: "Frozen cloud is a cold seat."
              text: "You have been sitting on frost all this time, and it has soaked in. From the waist down, you cannot feel a thing."
              do: [snag: "legs numb with frost"]
          opportunity:
            move: gain-ally
            why: "Pim has not laughed for days."
            text:
              succeeded: "“You didn't even test it first,” says Pim, and he laughs, for the first time since you set out. Mizzle shakes under you both."
              else: "Pim peers down through the hole at you. Then he laughs, for the first time since you set out, until he nearly falls in after you."
            do: [regard youngster +1: "you made him laugh at dawn"]
      ask-leave:
        label: "Ask Mizzle's permission, and climb up gently"
        like: ["ask the cloud", "get on carefully"]
        goal: reach
        target: cloud
        roll: empathy
        tags: [animal]
        stake: "mental Rebuffed by weather"
        settles: true
        success: "It kneels. You rise without a sound until the whole wet side lies below, every stream running to one lake, and the lake breathing out small clouds. “Where are those coming from?” says Pim."
        do: [flag saw-lake, refresh-skill you]
        failure: "You are so careful that Mizzle decides there must be something to worry about, and goes to pieces."
        after:
          failure:
            move: lose-time
            why: "A worried cloud takes a lot of collecting."
            text: "Pim drops through on to the grass. You both run about herding the pieces together with your coats, but two of the smaller ones get away over the wall."
            do: [clock +1]
          setback:
            move: draw-attention
            why: "The Dowager can see a long way at dawn."
            text: "You are also the highest thing on the mountain. Far off, the Dowager catches sight of Mizzle at the end of its string, and gets up early."
            do: [clock +1]
          opportunity:
            move: gain-edge
            why: "Pim shares his best trick with people who ask nicely."
            text:
              knows teapot-lid: "“You asked it,” says Pim. “Nobody asks.” He lets you have a turn with the teapot lid, until Mizzle stops for your rattle as well as his."
              else: "“You asked it,” says Pim. “Nobody asks.” He shows you the teapot lid that he keeps in his pocket. One rattle, and Mizzle stops whatever it is doing."
            do: [fact teapot-lid: "Mizzle stops for the rattle of a teapot lid", regard youngster +1: "you asked Mizzle's permission"]

  last-lesson:
    kind: personal
    lead: "Walk a stretch at the back with Gudrun"
    when: [scene 2+, not played the-pass,
           not played over-the-bridge or won dive-for-pim or won anchor-string or played on-the-scree,
           not played under-the-gorge or won plug-crack or won feel-the-breath or played on-the-scree]
    title: "The back of the drove"
    question: "Will Gudrun teach you the last thing that she knows?"
    place: road
    people: [mentor]
    alone: true
    mood: quiet
    text: "The others have gone on up the steps. Gudrun lets herself down on to a bench carved NEARLY THERE, PROBABLY, and lays her crook across her knees. “There's one call I never taught you,” she says. “I was keeping it, so you'd have to come back.”"
    features: {"crook, notches": "Ninety-nine notches, and a space."}
    pressure: "Tibor's voice floats down, asking if all is well. Gudrun starts gathering her feet under her. “Well. It'll keep. Or it won't.”"
    close:
      settled: "She takes your arm for the next flight of steps, and says that it is to stop you dawdling."
      else: "She goes on up, tapping each step with the crook. The call goes with her."
    actions:
      why-me:
        label: "Ask why she picked you for a pupil"
        like: ["why did you choose me", "talk about old times"]
        goal: learn
        target: mentor
        success:
          met rival: "“That Calla asked too, and she was better. But you said sorry to a fog, when you walked through it.” She sniffs. “I should have taken both. Tell her, if you like. I shan't.”"
          else: "“There was a girl called Calla who was better. But you said sorry to a fog, when you walked through it.” She sniffs. “I should have taken both. Tell her, if you like. I shan't.”"
        do: [flag calla-was-better, recover you]
      name-the-view:
        label: "Ask her what she makes of the sky today"
        like: ["ask about the weather", "look at the view together"]
        goal: learn
        target: mentor
        roll: cunning
        tags: [lore]
        stake: "mental Back in the schoolroom"
        success:
          truth sight: "She wets a finger, sniffs, and gives you the next three days exactly. She does not mention the double rainbow standing right in front of the bench."
          else: "She gives you the next three days exactly, and points out a hawk that you take a full minute to find. There is nothing wrong with Gudrun's eyes."
        do: [edge: "Gudrun's three-day forecast"]
        failure: "“You tell me,” says Gudrun. You do. She says that it would be a very good answer in another country."
        after:
          failure:
            move: offend-someone
            why: "She taught you that, once."
            text: "She takes you back to the beginning, and has you name the nine kinds of cloud, as you did when you were twelve. You get seven. She sighs for each of the others."
            do: [regard mentor -1: "you had forgotten what she taught you"]
          setback:
            move: raise-stakes
            when: [not knows heat-shy]
            why: "The forecast is not a kind one."
            text: "The third day is the one that matters. It will be the hottest of the year on the dry side, she says, and heat makes a young cloud bolt."
            do: [fact heat-shy: "Mizzle will bolt from the heat at Tinder"]
          opportunity:
            move: gain-edge
            when: [not knows ninth-gust]
            why: "Gudrun has been counting the storm's gusts for fifty years."
            text: "She holds up a hand. “Hear the Dowager? Count. Nine gusts, then she has to get her breath. That's when you take in string.”"
            do: [fact ninth-gust: "The Dowager stops for breath after every ninth gust"]
      learn-call:
        label: "Practise the call until you have it, however silly it sounds"
        like: ["learn the call", "ask her to teach me", "practise"]
        goal: get
        target: mentor
        roll: will
        tags: [perform, endure]
        stake: "physical Sore throat"
        settles: true
        success: "It is a sort of descending moo. On the fortieth try, every scrap of mist on the mountain lies down. “That one means ‘settle’,” says Gudrun. “Now you know all that I do.”"
        do: [flag settle-call, regard mentor +1: "you learned her last call"]
        failure: "After forty tries you have attracted a cow."
        after:
          opportunity:
            - move: gain-ally
              when: [won anchor-string]
              why: "She has not forgotten the gorge."
              text: "“You stuck at it the same way on the bridge,” says Gudrun. “I can teach a note. I never could teach that.” She gives you half of her cheese."
              do: [regard mentor +1: "you never knew when to give up"]
            - move: gain-gear
              why: "Gudrun has something for a worn throat."
              text: "Gudrun feels in her coat and brings out a twist of black lozenges. “My own teacher's recipe. She had me at it two days, and I got a bull.”"
              do: [edge: "Gudrun's black lozenges"]
          failure:
            move: lose-time
            why: "The cow wants to come too."
            text: "The cow is deeply moved, and means to come to Tinder. It has to be walked back down two hundred steps to its owner, while Mizzle waits above in the sun."
            do: [clock +1]
          setback:
            move: weather-turns
            why: "Mizzle heard it too."
            text: "Up the steps, Mizzle has lain down as well, on top of Tibor and the lunch. You hear him asking, from inside, whether there could be some warning in future."
            do: [regard clerk -1: "you dropped a cloud on him and the lunch"]
      promise-return:
        label: "Tell her that you would still visit, even with nothing left to learn"
        like: ["promise to visit", "thank her"]
        goal: sway
        target: mentor
        roll: passion
        tags: [comfort]
        stake: "mental Choked up"
        settles: true
        success: "Gudrun blows her nose like a landslip. Then she teaches you the call in one go, a long falling note, and the mist lies down all over the hill. “That one means ‘settle’. Come on a Sunday.”"
        do: [flag settle-call, regard mentor +1: "you promised to come back anyway"]
        failure: "“That's what they all say,” says Gudrun, and names every pupil who never came back."
        after:
          failure:
            move: offend-someone
            why: "She has been promised before."
            text: "There are fourteen names, and she knows where each of them lives now. “Two sent a card,” she says, and shifts her crook so that it lies between you."
            do: [regard mentor -1: "you made her a promise too easily"]
          setback:
            move: owe-a-favour
            when: [not knows sunday-gutters]
            why: "Gudrun takes a promise literally."
            text: "“This coming Sunday month,” she adds, “and every one after, and you'll do the gutters.” She ties a knot in your sleeve so that you cannot forget."
            do: [fact sunday-gutters: "You owe Gudrun a Sunday, and her gutters"]
          opportunity:
            move: notice-feeling
            when: [not knows sunday-gutters]
            why: "She would like to believe it."
            text:
              succeeded: "“There's a second chair,” she says, when she can. “I only use it for boots. I could move them.”"
              else: "“Still,” she says, after the last name. “There's a second chair. I only use it for boots.”"
            do: [fact sunday-gutters: "Gudrun has a chair for you, any Sunday"]
