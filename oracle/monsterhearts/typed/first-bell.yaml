bell-homeroom:
  like:
    bell-watch: ["I scan the room for a guilty face", "work out who wrote it", "I check who is blushing", "I study everyone's reactions", "see whose notebook has the same paper", "I watch {{ crush }} closely for signs of being the author"]
    bell-hold: ["I keep my face blank and wait", "don't react", "I lean back and act bored", "“Go ahead and read it. I don't care.”", "I take a slow breath and get on with my homework", "I shrug. “Knock yourself out.”"]
    bell-catch-eye: ["I try to meet {{ crush }}'s eyes", "wink at {{ crush }}", "I give {{ crush }} a small reassuring smile", "“{{ crush }}, come and sit next to me.”", "I pull out the chair beside me for {{ crush }}", "“Hey, {{ crush }}. Look at me. It's okay.”"]
    bell-gut: ["“Jealous, {{ rival }}? Nobody writes about you.”", "mock {{ rival }}", "“It must be sad, only getting to read other people's love letters.”", "I cut {{ rival }} down in front of the class", "“Get off that chair, you're pathetic. Who would ever fancy you?”", "I say something so cruel that {{ rival }} stops reading"]
    bell-deal: ["“{{ popular }}, they listen to you. End this.”", "appeal to {{ popular }}", "I offer {{ popular }} a favour to get me the note", "“I'll owe you one if you shut this down, {{ popular }}.”", "I lean over and ask {{ popular }} to step in", "“Next time it could be your note, {{ popular }}.”"]
    bell-claim: ["“Yes, there's something wrong with me. So what?”", "own every word", "I walk up to the chair and calmly say that it is all true", "“Whoever wrote that is right about me. Now hand it over.”", "I stand and tell the class that I am proud of it", "“I am a freak, and somebody likes it.”"]
  unlisted:
    bell-snatch:
      label: "Grab for the note"
      goal: get
      roll: hold-steady
      like: ["I grab the note", "jump up and rip the paper away from {{ rival }}", "I lunge for the letter", "I kick the chair out from under {{ rival }}", "shove {{ rival }} off the chair"]
      success: "The chair tips on its short leg. {{ rival }} saves the note, at the cost of a squawk and a good deal of windmilling, and for a moment the class is laughing at somebody else."
      do: [edge: "{{ rival }}'s wobble on the chair"]
      failure: "{{ rival }} sees you coming, steadies the chair, and simply holds the note higher."
      after:
        failure: {move: turn-it-back, why: "You have shown how much you want it.", text: "“Jump,” says {{ rival }}, dangling it. You do not, but your heels leave the floor, and everybody sees.", do: [string rival you: "how badly you wanted the note"]}
    bell-demand:
      label: "Tell {{ rival }} to hand it over"
      goal: get
      target: rival
      like: ["“Give me that.”", "“Stop it, {{ rival }}. That's private.”", "I hold out my hand for the note", "“What do you want for it?”", "“Please don't read the name.”"]
      success: "“Lost property,” says {{ rival }}. “I'm tracing the owner.” {{ rival.they }} check{{ rival.s }} that {{ popular }} is still amused. This will go on for exactly as long as that does."
    bell-ask-crush:
      label: "Ask {{ crush }} about the note"
      target: crush
      like: ["“{{ crush }}, did you write it?”", "I whisper to {{ crush }}, “Was it you?”", "ask {{ crush }} why they are staring at the floor", "“Are you all right, {{ crush }}?”", "“Do you know whose it is, {{ crush }}?”"]
      success:
        knows bell-author: "“Don't,” says {{ crush }}, hardly moving {{ crush.their }} lips. “Not here. Just get it back before the name.”"
        else: "“I've dropped something,” {{ crush }} tells the floor. There is nothing on it. “Can't somebody make {{ rival }} stop?”"
    bell-ask-found:
      label: "Ask {{ rival }} where the note came from"
      target: rival
      like: ["“Where did you get that?”", "“Who is it from, {{ rival }}?”", "ask who signed it", "“You wrote that yourself, didn't you?”", "“What does it say?”"]
      success: "“It was on the floor, between the rows, where anybody might have trodden on it.” {{ rival }} keeps a thumb over the bottom line. “All in good time. I'm building up to the name.”"
    bell-ask-why:
      label: "Ask {{ rival }} why {{ rival.they }} {{ rival.are }} doing this"
      target: rival
      like: ["“Why are you doing this?”", "“What is your problem with me?”", "ask what I ever did to {{ rival }}", "“Why do you even care?”"]
      success: "“Because it's so baffling. You, of all people.” {{ rival }} turns the note over, and for a second seems to be checking the back for a mention of anybody else."
    bell-false-author:
      label: "Say that you wrote it yourself"
      goal: protect
      like: ["“I wrote it. It was me.”", "claim to be the author", "I take the blame for the note", "“It's just a joke I made up. It's fake.”"]
      success: "“To yourself?” says {{ rival }}. “And signed it with somebody else's name?” It gets a laugh. Under cover of it, {{ crush }} steals a look at you."
    bell-shield-outcast:
      label: "Stick up for {{ outcast }}"
      goal: protect
      target: outcast
      like: ["“Leave {{ outcast }} out of this.”", "defend {{ outcast }}", "“{{ outcast }} had nothing to do with it.”", "I tell them to stop picking on {{ outcast }}"]
      success: "“Don't,” says {{ outcast }}. “If you're nice to me, that's proof.” But {{ outcast.they }} look{{ outcast.s }} at you for a moment longer than it takes to say so."
    bell-ask-outcast:
      label: "Ask {{ outcast }} who dropped it"
      target: outcast
      like: ["“{{ outcast }}, was it you?”", "ask {{ outcast }} if they saw who dropped the note", "“Do you know who wrote it, {{ outcast }}?”", "I ask {{ outcast }} about the letter"]
      success: "“Not me. I know better than to sign things.” {{ outcast }} speaks as an expert. “Don't watch the chair. Watch for who isn't laughing.”"
    bell-seek-teacher:
      label: "Look for {{ teacher }}"
      like: ["where is the teacher?", "I check the door for {{ teacher }}", "“Teacher's coming!”", "I threaten to report {{ rival }}", "how long until the bell?"]
      success: "The boy posted at the door looks both ways, and turns up a thumb. There are three minutes until the bell, and not an adult in any of them."
    bell-read-name:
      label: "Tell {{ rival }} to get to the name"
      target: rival
      like: ["“Yes. Read the name.”", "“Go on then, who signed it?”", "“I want to know who wrote it. Say it.”", "tell {{ rival }} to read the signature"]
      success: "“And waste it?” {{ rival }} is put out: it is no fun if you want it. Somewhere in the rows a pencil snaps, and {{ crush }} has stopped breathing."
    bell-laugh-along:
      label: "Laugh along with the class"
      goal: protect
      like: ["I laugh along", "I applaud the reading", "“At least I have a fan.”", "make a joke of it", "I join in the drumming"]
      success: "A few of them laugh with you instead of at you. {{ crush }} is not one of them, and flinches as though it were {{ crush.them }} that you found funny."
    bell-comfort:
      label: "Tell whoever wrote it that you do not mind"
      goal: mend
      like: ["“Whoever wrote it, thank you.”", "“I think it's sweet.”", "“I like you too.”", "“It's the nicest thing anyone has said about me.”", "I say that the writer has nothing to be ashamed of"]
      success: "The class goes “aww”, horribly. Under it, {{ crush }}'s ears turn slowly red. “Lovely,” says {{ rival }}. “Then you'll both enjoy the last line.”"
    bell-peek:
      label: "Try to see the signature"
      like: ["I crane to read the name on the note", "peek at the signature", "I try to read it through the back of the paper", "do I recognise the handwriting?"]
      success: "The window shines through the paper and shows you the writing, backwards: small, careful, much crossed out. {{ rival }}'s thumb is over the name. The paper is squared, from somebody's pad."
  otherwise:
    rival:
      - "{{ rival }} holds up one finger. “Questions and comments at the end, please. I haven't got to who it's from.”"
      - "{{ rival }} talks over you, to the room. “Days, somebody's been carrying this about. Imagine anybody going to that trouble.” It comes out slightly wistful."
    crush:
      - "{{ crush }} may not have heard, over the noise. “It's not even funny,” {{ crush.they }} say{{ crush.s }}, to a shoe. “Somebody ought to get it back.”"
      - "{{ crush }} very nearly looks up. “Is the bell late? It feels late.”"
    popular:
      - "{{ popular }} waves you a little to one side, out of the view. “I could stop it, you know. I just haven't been given a reason.”"
      - "{{ popular }} puts {{ popular.their }} chin on one fist. “Mm. I'm mainly watching to see if you flinch.”"
    outcast:
      - "{{ outcast }} checks who else you might be talking to. “Keep still,” {{ outcast.they }} advise{{ outcast.s }}. “They get bored if it doesn't move.”"
      - "{{ outcast }} sinks an inch lower. “It's usually me. I never knew what it looked like from the side.”"
    friend:
      - "{{ friend }} is busy looking along the rows. “Whoever wrote that is in here, dying. Look at the faces.”"
      - "{{ friend }} leans in under the noise. “{{ rival }} is only doing it for {{ popular }}. Start there.”"
  swaying:
    rival: {success: "It gets under {{ rival }}'s skin. The performance stalls, and the chair rocks on its short leg. {{ rival.they }} still {{ rival.have }} the note, but the room has begun watching you instead.", failure: "{{ rival }} only enjoys it. “Heckling,” {{ rival.they }} tell{{ rival.s }} the class, and smooth{{ rival.s }} the note out against one knee."}
    crush: {success: "It reaches {{ crush }}, who nods very slightly at the floor. “Okay,” {{ crush.they }} say{{ crush.s }}, under the noise. “Only don't let it get to the end.”", failure: "{{ crush }} cannot bear to be spoken to just now, and shrinks down until {{ crush.their }} collar covers both ears."}
    popular: {success: "That interests {{ popular }}, who turns away from the chair to look at you properly. “Go on. If you want this stopped, you're asking the right person.”", failure: "{{ popular }} is unmoved, and leans out to see round you. “You're talking over the good bit.”"}
    outcast: {success: "{{ outcast }} comes round to it, warily. “All right. I'm on your side, for what that's worth. Don't tell people: it won't help you.”", failure: "{{ outcast }} wants no part of it. “It isn't me, for once,” {{ outcast.they }} say{{ outcast.s }}. “Please let me have that.”"}
  doing: {success: "It works, and every head swings away from the chair. {{ rival }} is left standing up there with the note and no audience. Whatever you say next, they will all hear.", failure: "It comes to nothing, with a scrape of desk legs. {{ rival }} waits politely for you to finish, with the note held well up out of harm's way."}
