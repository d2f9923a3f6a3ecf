cramming-night:
  going: ["I really need to revise for {{ words.ordeal }}", "go and study", "“Monsters can wait, I've got a test to pass.”", "I hit the books with {{ friend }}", "time to start cramming for the exam", "I finally sit down and do some revision"]
  like:
    cramming-borrow: ["“{{ rival }}, could I look at that book with you?”", "“You're not even reading it. Can we share?”", "borrow the textbook", "I swallow my pride and ask {{ rival }} for a turn with it", "I offer {{ rival }} some snacks in exchange for the book", "I pull my chair over and suggest that we study together"]
    cramming-teach: ["I lay out the crisps and biscuits to show {{ friend }} how it works", "“Right, pretend this biscuit is the first rule.”", "teach {{ friend }}", "“Quiz me, and I'll try to explain it back to you.”", "I talk {{ friend }} through the topic in simple words", "we test each other, using the food as props"]
    cramming-what-for: ["“What if I fail?”", "“I'm scared, {{ friend }}. I don't know any of it.”", "admit I'm panicking", "I put my head on the table and say that I'm doomed", "I confide in {{ friend }} about how afraid I am of flunking", "“Would you think less of me if I didn't pass?”"]
    cramming-all-night: ["I uncap the highlighter and start at chapter one", "pull an all-nighter", "“Nobody sleeps until we've covered everything.”", "I knuckle down and revise until morning", "I down a coffee and plough through all my notes", "I memorise as much as I possibly can"]
    cramming-sleep: ["“That's enough. Bed, all of us.”", "get some sleep", "I pick three key topics, learn those and go home", "“We'll do better rested. You too, {{ rival }}.”", "I stick to the basics and have an early night", "I pack up and tell everyone to stop"]
  unlisted:
    cramming-horse:
      label: "Try the can with the horse on it"
      like: ["I drink the horse can", "“What's in that stuff?”", "take a swig of the energy drink", "I read the ingredients on the foreign can"]
      success: "The ingredients are in an alphabet that you do not know, apart from one exclamation mark. The smell alone keeps you from blinking for a minute."
    cramming-how-rival:
      label: "Ask how {{ rival }} is getting on"
      target: rival
      like: ["“How's the revision going, {{ rival }}?”", "“Why are you here so late?”", "“Are you nervous about it too?”", "ask {{ rival }} if they feel ready"]
      success: "“I finished weeks ago. I'm only here for the atmosphere.” {{ rival }} has chewed a pen down to the spring."
    cramming-tips:
      label: "Ask {{ rival }} what will come up"
      target: rival
      like: ["“What do you think will be on it?”", "“Any tips?”", "ask {{ rival }} which topics matter", "“Which chapters should I bother with?”"]
      success: "“I might have a theory,” says {{ rival }}. “I never discuss it while anybody is still working.” {{ rival.they }} swallow{{ rival.s }} a yawn whole, and turn{{ rival.s }} a page."
    cramming-other-copy:
      when: [not won cramming-borrow]
      label: "Look for the book somewhere else"
      like: ["search the shelves for another copy", "I look for a pdf online", "is there a summary on the internet?", "I hunt for past papers or the answers"]
      success: "You turn up volume two, a copy in Portuguese, and a video that is nine hours long. All roads lead back to the next table."
    cramming-carpet:
      label: "See whether {{ friend }} is all right"
      goal: mend
      target: friend
      when: [beats 2+]
      like: ["“What does the carpet sound like?”", "“{{ friend }}, are you okay? How much of that did you drink?”", "I get {{ friend }} a glass of water", "“I think you've had enough caffeine.”"]
      success: "“I've never been better,” says {{ friend }}, all as one word. “It's a sort of hum. The blue bits are higher. Explain something to me, quickly, I'll take it all in.”"
    cramming-swipe:
      when: [not won cramming-borrow]
      label: "Sneak a look at the book behind {{ rival }}'s back"
      goal: get
      target: rival
      roll: real-life
      tags: [personal, side, sneak]
      like: ["steal the book", "I swipe it while {{ rival }} isn't looking", "I photograph the pages over their shoulder", "{{ friend }} distracts {{ rival }} and I grab the textbook"]
      success: "{{ rival }} goes after a dropped pen. You get the summary of chapter one by heart, and everything is as it was when {{ rival.they }} come{{ rival.s }} up."
      do: ["edge: the summary of chapter one"]
      failure: "{{ rival }}'s hand comes down flat on the book, without the rest of {{ rival.them }} moving at all."
      after:
        failure: {move: misunderstanding, why: "You could have asked.", text: "“People generally say please,” says {{ rival }}, and builds a low wall of folders along that side of the table.", do: ["regard rival -1: you went for the book without asking"]}
    cramming-whats-on:
      label: "Ask {{ friend }} what you are supposed to know"
      target: friend
      like: ["“What's even on this thing?”", "“Where do we start?”", "“How much is there to get through?”", "check the syllabus", "I make a revision timetable"]
      success: "{{ friend }} has the list. It is twelve chapters, and {{ friend.they }} {{ friend.have }} put a tick beside the title. “We could do all of it badly,” {{ friend.they }} say{{ friend.s }}, “or about three things well.”"
    cramming-crib:
      label: "Think about making a crib"
      like: ["make a cheat sheet", "I write the answers on my arm", "“Couldn't we just cheat?”", "I hide tiny notes in my sleeve", "“Let's steal the questions.”"]
      success: "You get as far as a very small piece of paper. “The snag with cheating,” says {{ friend }}, after you have both looked at it for a while, “is that you have to know what to put.”"
  otherwise:
    rival:
      - tried cramming-borrow: "{{ rival }} holds up a finger until the end of the paragraph, and then starts another. “It's a long way to dawn, if you mean to do the lot.”"
        else: "{{ rival }} holds up a finger until the end of the paragraph, and then starts another. “If this is about the book, you could try asking nicely. I'd enjoy that.”"
      - "“Some of us are working,” says {{ rival }}, who has been on that page for a long time. “When were you thinking of stopping? I shan't go before you do.”"
    friend:
      - tried cramming-teach: "{{ friend }} is lining up the biscuits. “Will that be on the paper? Only it's all of it or bed, now, and I'd like to know which.”"
        else: "{{ friend }} is lining up the biscuits. “Will that be on the paper? Because I don't understand any of what will. Try explaining it to me.”"
      - "{{ friend }} peers at you over the provisions. “You've gone a funny colour. We can start at page one, or you can tell me what's the matter.”"
  swaying:
    rival:
      success: "It tells. {{ rival }} puts down the pen and looks at you as at a fellow sufferer, before remembering not to. This would be a good moment to ask for something."
      failure: "It gets nowhere. {{ rival }} says “Shh”, with relish, and turns a page that {{ rival.they }} cannot have finished."
  doing:
    success: "It works, which is more than anything else has tonight. Your head feels clearer, and {{ rival }} has glanced across twice to see what you know."
    failure: "It comes to nothing, and the highlighter rolls off the table. At the next one, {{ rival }} looks a little refreshed."

cramming-day:
  going: ["I go and sit {{ words.ordeal }}", "take the exam", "“Ready or not, it's time for the test.”", "I grab a pen and head for the exam room", "let's get the exam over with", "I find out whether all that revision stuck"]
  like:
    cramming-breathe: ["I take a deep breath and reread the question", "calm down", "I go over the wording one word at a time", "“Don't panic. What is it actually asking?”", "I shut my eyes, count to ten and look again", "I read the whole paper carefully before starting"]
    cramming-steady: ["“Breathe, {{ friend }}. You've got this.”", "I slide {{ friend }} a mint", "reassure {{ friend }}", "I catch their eye and give a thumbs up", "I whisper to {{ friend }} that it will be okay", "“In and out. We'll be fine.”"]
    cramming-stall: ["“Excuse me, what does question one mean?”", "I put my hand up and ask {{ boss }} to explain", "stall for time", "“Could you rephrase that, please?”", "I ask whether there is a misprint in the question", "I get {{ boss }} talking about what they are looking for"]
    cramming-by-the-book: ["I write down everything that I can remember", "start writing", "I work through the answers methodically, one by one", "I regurgitate all my revision onto the page", "“Here goes.” I give the textbook answer", "head down, I scribble until time is up"]
    cramming-own-words: ["“Imagine a crisp.”", "I stand up and talk them through it in my own words", "wing it", "“Can I just tell you the answer instead of writing it?”", "I explain it with biscuits, the way I did last night", "I drop the pen and make up an analogy out loud"]
  unlisted:
    cramming-hint:
      label: "Look to {{ mentor }} for a hint"
      target: mentor
      like: ["I give {{ mentor }} a pleading look", "“{{ mentor }}, help me out here.”", "mouth “help” at {{ mentor }}", "I watch {{ mentor }} for a clue"]
      success: "{{ mentor }} is not allowed to help, and so merely runs a finger along an imaginary line of print, very slowly, and then along the one beneath it."
    cramming-time:
      label: "Ask about the time"
      target: boss
      like: ["“How long have we got?”", "“Could I have some extra time?”", "ask {{ boss }} for an extension", "“Can I do this another day?”"]
      success: "“An hour from when I said ‘begin’,” says {{ boss }}, “and this is some of it.” The watch is moved a quarter of an inch towards you."
    cramming-excused:
      label: "Ask to be excused"
      target: boss
      like: ["“May I go to the toilet?”", "I pretend to feel ill", "“I need some air.”", "I look for a way to get out of the room"]
      success: "{{ boss }} produces a glass of water and a bucket from under the table, without looking. You are not the first."
    cramming-copy:
      label: "Glance at {{ friend }}'s paper"
      like: ["I copy off {{ friend }}", "cheat", "peek at the answers next to me", "“Psst. What did you put for number one?”"]
      success: "{{ friend }} has written {{ friend.their }} name, crossed it out, and had another go. There is nothing else there that you could use."
    cramming-name:
      label: "Put your name at the top"
      like: ["I write my name on the paper", "fill in the date", "I line up my pens", "I doodle in the margin"]
      success: "That goes very well. {{ mentor }} sees the pen move, and grips the arms of the chair."
    cramming-dont-know:
      label: "Admit that you do not know"
      target: boss
      like: ["“I don't know.”", "“I have no idea what this means.”", "“My mind's gone blank.”", "“We never covered this.”", "I give up and put my head on the desk"]
      success: "“That is a popular opening,” says {{ boss }}. “Candidates generally go on to something.” Behind {{ boss.them }}, {{ mentor }} is silently begging you to look at the page again."
    cramming-skip:
      label: "Look for an easier question"
      like: ["skip to the next question", "I turn the paper over", "“Can I have a different question?”", "I start with the easy ones", "I leave it and come back to it later"]
      success: "The back is blank. The questions are handed out one at a time, and {{ boss }} has an elbow on the rest. There does seem to be more of this one than you have read."
  otherwise:
    boss:
      - "{{ boss }} points to a notice that says SILENCE. “I may only be addressed on the meaning of the question. On that, I am happy to be.”"
      - "{{ boss }} notes the time of your remark. “We require an answer. The regulations do not actually say in what form.”"
    mentor:
      - "{{ mentor }} may not speak to candidates, and addresses the ceiling. “It is remarkable how many people read only the first line of a thing.”"
      - "{{ mentor }} has a cough, which goes on for some time, and has the words “you know this” in it."
    friend:
      - "{{ friend }} does not seem to hear. “Is it in English?” {{ friend.they }} whisper{{ friend.s }}. “Mine isn't in English.”"
      - "“Don't talk to me, it'll fall out,” breathes {{ friend }}. “Just put down what we did last night. Any of it.”"
  swaying:
    boss:
      success: "It works, as far as anything can in here. {{ boss }} unbends by about an inch, and says that candidates often know more than they suppose."
      failure: "It is no good. {{ boss }} taps the glass of the watch, and remarks that none of that carries any marks."
    mentor:
      success: "It gets through. {{ mentor }} may not speak, but gives you one slow nod, of the kind used for talking people off ledges."
      failure: "{{ mentor }} cannot be drawn, and stares at the ceiling, suffering, with both hands clamped on the chair."
  doing:
    success: "You bring it off while {{ boss }} is consulting the watch. The question has not changed, but your hand has stopped shaking."
    failure: "It fails, with a scrape of your chair that goes all round the room. {{ boss }} looks up from the watch."
