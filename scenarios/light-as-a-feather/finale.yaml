scenes:
  the-gale:
    kind: finale
    lead: "Go to the loft: the gale is here"
    title: "Thursday night"
    question: "Who lets go?"
    place: net_loft
    people: [marnie, rival, crush, popular, outcast]
    mood: danger
    text:
      knows wick-named: "The gale comes ashore at nine on Thursday. Petra, Tomas and Dinah have come to the loft, and so has Wick, who is being sent away because of your statement, and wears a luggage label. The slates are going off the roof like cards off a pack. Marnie has stopped saying that she is fine."
      knows gosse-coming: "The gale comes ashore at nine on Thursday. Petra, Tomas and Dinah have come to the loft, and Wick has the lamp. Down in the lane Ms Gosse is turning back the fire brigade. The slates are going off the roof like cards off a pack, and Marnie has stopped saying that she is fine."
      else: "The gale comes ashore at nine on Thursday. Petra, Tomas and Dinah have come to the loft, since nobody dared to be the one who stayed away, and Wick has the lamp. The slates are going off the roof like cards off a pack. Marnie has stopped saying that she is fine."
    stages:
      - text:
          knows batten-down: "The wind finds the hole where you pulled the batten down, and peels the roof back from there. Marnie slides up the last rafter on her back, and catches the end of it with one hand."
          else: "The ridge beam stands up on end, and leaves. There is the sky, going by very fast. Marnie slides up the last rafter on her back, and catches the end of it with one hand."
        actions:
          hook-the-winch:
            label: "Carry the winch cable up to her in your teeth"
            like: ["use the winch", "hook her on"]
            when: [holding winch]
            goal: protect
            target: marnie
            roll: hold-steady
            prepared: {holding winch: "you paid for that winch"}
            success: "You snap the hook on to her belt as her fingers open. The drum screams, and bites. Whatever that winch cost you, it is holding a girl to the earth."
            do: [flag line-on-her, regard marnie +1: "you got a line on her"]
            failure: "The hook closes on her jersey, and the jersey unravels. She is left with a fistful of old net, paying out."
            after:
              failure:
                move: inflict-harm
                why: "A steel hook on a slack wire has to come down somewhere."
                text: "The hook falls thirty feet, trailing blue wool, and takes you across the collarbone. Behind you the winch winds in the whole of Marnie's left sleeve."
                do: [harm you 1]
          throw-the-line:
            label: "Throw Ms Gosse's lead line, underarm"
            like: ["throw the rope", "lasso her"]
            when: [holding lead_line]
            goal: protect
            target: marnie
            roll: hold-steady
            prepared: {holding lead_line: "it has been kept oiled for this"}
            success: "It goes up as though it had been thinking about nothing else for thirty-four years, and drops over her foot as the rafter goes."
            do: [flag line-on-her, regard marnie +1: "you got a line on her"]
            failure: "The wind hands it back to you. Marnie snatches at a rag of net as she goes, and it starts to run."
            after:
              failure:
                move: inflict-harm
                why: "There is a lump of lead on the end of that line."
                text: "The lead comes back first, and catches you over the eye. The rest of the rope goes out through the roof, all twenty oiled fathoms, without touching Marnie."
                do: [harm you 1, lose lead_line]
          tell-her-to-fight:
            label: "Roar at Marnie to stop being polite, and save herself"
            like: ["tell her to hold on", "shout to Marnie"]
            goal: sway
            target: marnie
            roll: captivate
            prepared: {knows marnie-fights: "she has learned to say no", knows marnie-understood: "you know what she wants", ally marnie: "she trusts your voice"}
            success: "“No,” says Marnie, to the sky. She kicks out a window, tears down an armful of somebody else's net, and knots it round her own waist. You get the other end."
            do: [flag line-on-her, regard marnie +1: "you got a line on her"]
            failure: "“Do go home, you'll catch cold,” she calls, and loses the rafter. A rag of net catches her ankle, and is all that holds her."
            after:
              failure:
                - move: turn-it-back
                  when: [knows marnie-hushed]
                  why: "Marnie has spent the week learning to be less trouble to you."
                  text: "She had a beam within reach, and you saw her decide against it. “I didn't like to be any more trouble,” she calls. Petra has heard that, and remembers who shouted at her on Monday."
                  do: [regard rival -1: "you taught Marnie not to be any trouble"]
                - move: worst-conclusion
                  why: "She took her mind off the rafter to answer you."
                  text: "She let go to wave. Petra rounds on you, with the rain running into her mouth: “She was holding on! She was fine until you shouted at her!”"
                  do: [regard rival -1: "you made Marnie let go of the rafter"]
          go-up-the-wall:
            label: "Let what you are show, and go up the wall with a rope"
            like: ["climb up", "grab her", "use my powers"]
            goal: reach
            target: marnie
            roll: hold-steady
            success: "You go up thirty feet of wet plank in a way that none of them will ever be able to describe, and come down with the rope made fast to her. Dinah has her hand over her mouth."
            do: [flag line-on-her, string popular you: "she saw what went up the wall"]
            failure: "You touch her sock. Then she is out over the harbour, with one strand of net round her ankle, and you are on your back among the slates."
            fail: [harm you 1]
            after:
              failure:
                - move: make-them-pay
                  when: [knows batten-down]
                  why: "You pulled that part of the roof down yourself, on Monday."
                  text: "The handhold that you jumped for was the batten that you tore down on Monday. You have let them all see how you climb, and for nothing. “What are you?” says Dinah."
                  do: [condition you: "monster"]
                - move: expose-secret
                  why: "You let it show, and Wick was holding the lamp."
                  text: "Wick kept the lamp on you all the way up, to help. So Dinah saw exactly how you climbed, and what you look like before you have put your face straight."
                  do: [string popular you: "she saw what went up the wall"]
      - text:
          knows line-on-her: "She is sixty feet up on the end of the line, like a kite, and it is starting to lift you too. It needs everybody's weight. Dinah is edging towards the stairs, and the others have seen her."
          else: "She is a hundred feet up, and the old net is parting a mesh at a time. It needs every hand there is. Dinah is edging towards the stairs, and the others have seen her."
        actions:
          unsay-it:
            label: "Take back your statement, and threaten to name Dinah instead unless she pulls"
            like: ["take back the statement", "clear Wick's name", "retract"]
            when: [knows wick-named]
            goal: sway
            target: popular
            roll: manipulate
            success: "You shout it, so that Wick hears too. It will mean the constable, and the word perjury. Dinah pulls the page out of her coat, lets the wind have it, and takes hold behind you."
            do: [flag all-hands, regard outcast +2: "you took back your statement against them"]
            failure: "“It's been filed,” Dinah screams, and is gone down the stairs. Wick takes her place on the line, and does not look at you."
            fail: [leave popular]
            after:
              failure:
                move: make-them-pay
                why: "Wick has just heard you try to take it back, and fail."
                text: "“You needn't have said it was a lie,” Wick says, hauling. “I'd been pretending that you believed it.” The luggage label on Wick's coat whips against your face with every pull."
                do: [regard outcast -1: "you knew that the statement was a lie when you signed it"]
              price:
                move: make-them-pay
                why: "Dinah wants you to say that you typed the statement yourself, and that she never saw it."
                text: "“All your own idea,” she shouts in your ear, between pulls. “Say it again, so that the others hear.” They hear."
                do: [condition you: "liar", flag dinah-cleared]
          call-in-friends:
            label: "Call them to the line by name, starting with the likeliest to come"
            like: ["ask for help", "rally them", "call Petra and Tomas"]
            when: [knows petra-with-you or knows walked-tomas or knows wick-steady or knows took-blame]
            goal: sway
            target: popular
            roll: captivate
            prepared: {knows petra-with-you: "Petra said that she would be there", knows walked-tomas: "you walked Tomas out of the tide", knows wick-steady: "Wick will not let the lamp go out", knows took-blame: "you have already taken the blame"}
            success:
              knows petra-with-you: "Petra gets there first, and digs in her steel heels. Then Tomas. That leaves Dinah alone at the top of the stairs, and she has never been able to bear being left out."
              knows walked-tomas: "Tomas comes across the floor with his eyes on you, as he did through the water. Petra follows. That leaves Dinah alone by the stairs, and she has never been able to bear being left out."
              else: "Wick plants themself at the head of the stairs and holds the lamp in Dinah's face, and this time it stays lit. Nobody can run while they are being looked at. One by one they take hold."
            do: [flag all-hands]
            failure: "The wind takes the names out of your mouth. Dinah goes, and the line drags the rest of you to the edge of the floor."
            fail: [leave popular]
            after:
              failure:
                move: inflict-harm
                why: "You are one pair of hands short, and at the front."
                text:
                  skin you drowned: "You hit the wall first, and Petra and Tomas hit you. A pint of water is knocked out of you. From under them you can see white trainers going away up the lane."
                  else: "You hit the wall first, and Petra and Tomas hit you. Something gives in your side. From under them you can see white trainers going away up the lane."
                do: [harm you 1, flag dinah-ran]
          stop-dinah:
            label: "Tell Dinah what she will be, if she runs again"
            like: ["shame Dinah", "stop Dinah leaving"]
            goal: harm
            target: popular
            roll: shut-down
            stake: "the one who ran"
            success: "You describe the rest of her life, spent looking at the sky and knowing that she ran. She stands with one white trainer on the top step. Then she comes back and sits down in the tar, and pulls."
            do: [flag all-hands]
            failure: "“I was at home,” says Dinah. “I was watching a film.” You hear all nineteen stairs."
            fail: [leave popular]
            after:
              failure:
                - move: turn-it-back
                  why: "You made a speech about running, and everybody knows who ran first."
                  text: "“You're a fine one,” Petra yells, taking up Dinah's share of the line. “You were first down those stairs on Saturday. You showed her how.”"
                  do: [condition you: "the one who ran", flag dinah-ran]
                - move: turn-it-back
                  when: [tried tell-the-film]
                  why: "You swore to Dinah's story in homeroom."
                  text: "“And you'll back me up,” she calls from the lane. “You did on Monday, to Ms Gosse's face.” Petra takes Dinah's share of the line, and will not look at you."
                  do: [condition you: "liar", flag dinah-ran]
          take-the-strain:
            label: "Wrap the line round your own arm, and hold"
            like: ["hold on", "pull her in", "take the weight"]
            goal: protect
            target: marnie
            roll: hold-steady
            success:
              skin you drowned: "It sinks deep into your drowned arm, and holds. You take in a yard, and another. The others are so appalled that they come and help."
              else: "It bites through your sleeve, and holds. You take in a yard, and another. The others are so appalled that they come and help."
            do: [flag all-hands]
            failure: "It runs through your hands, smoking. By the time that you have stopped it there are six feet left."
            fail: [harm you 1]
            after:
              failure:
                - move: take-a-string
                  why: "You tried to hold her alone, and somebody had to hold you."
                  text: "You are being dragged up the wall after her when Tomas gets both arms round your legs. You hear his bad fingers go again. He does not let go."
                  do: [string crush you: "he broke his fingers again to hold you down"]
                - move: take-a-string
                  when: [tried nod-to-wick]
                  why: "You passed Wick the note on Monday, and Wick pays it back."
                  text: "You are going up the wall after her when Wick puts down the lamp and sits on your feet. “You passed me the note,” they shout. “In homeroom. So.”"
                  do: [string outcast you: "they held you down in the gale"]
      - text:
          knows all-hands: "You have hauled her down to where she can hear you, but nobody can hold on much longer. There is time to say one thing, to one person. Petra's lips are moving. Tomas's taped hand is shaking. Marnie is looking at you."
          else: "The wind drops for a breath, as it does before the worst, and a voice would carry. There is time to say one thing, to one person. Petra's lips are moving. Tomas's taped hand is shaking. Marnie, very small, is looking at you."
        actions:
          lift-wick:
            label: "Play the game again, and let Wick go up in Marnie's place"
            like: ["lift Wick", "swap Wick for Marnie", "use Wick's plan"]
            when: [knows wick-willing]
            goal: get
            target: outcast
            success: "Wick lies down in the chalk, and shuts their eyes. It takes three times through the words. Then Wick goes up off your fingertips, through the open roof, and Marnie drops into the nets."
          break-petra:
            label: "Accuse Petra of keeping Marnie up, and shame her into silence"
            like: ["accuse Petra", "it was Petra", "silence Petra"]
            goal: harm
            target: rival
            roll: shut-down
            stake: "left behind"
            prepared: {"truth spite, knows way-down": "only shame will stop her", "truth spite, knows whose-weight": "you know who is carrying her", "truth spite, knows watched-petra": "you saw the floor bend"}
            success:
              truth spite: "“She'd rather go up there than stay with you,” you say. “Look. She hasn't even asked to come down.” Petra looks. Her mouth stays open, with nothing in it, for the first time in five days."
              else: "You say it, and it is unforgivable, and Petra's lips stop dead. Everyone looks up. It has made no difference at all. “I was praying,” says Petra, and the wind comes back."
            do: [regard rival -2: "you shamed her in front of Marnie"]
            failure: "“Say that again,” says Petra, and you have to, and the second time it is only rude. The wind comes back."
            after:
              failure:
                - move: turn-it-back
                  when: [knows cardigan-torn]
                  why: "Petra has been waiting to answer you since the gym."
                  text: "Petra holds up one bare arm, in the cardigan that you tore. “This is what you do,” she says. “You get hold of what's mine and you pull.” Nobody takes your side."
                  do: [condition you: "spiteful"]
                - move: turn-it-back
                  why: "You had one thing to say, and you spent it on an insult."
                  text: "“That's what you wanted her to hear?” Petra screams. “That, for the last thing?” It carried, too. Overhead, Marnie is asking you both not to fall out."
                  do: [regard rival -2: "you called her names while Marnie was blowing away"]
          ease-tomas:
            label: "Take Tomas's bad hand, and tell him that he can put her down"
            like: ["it was Tomas", "talk Tomas into letting go", "comfort Tomas"]
            goal: sway
            target: crush
            roll: captivate
            prepared: {"truth dread, knows way-down": "he must be talked down gently", "truth dread, knows whose-weight": "you know who is carrying her"}
            success:
              truth dread: "You unwind the tape. You tell him that nobody is going on that boat, and that Marnie is safer down than up. He believes you. The two fingers curl, a joint at a time, and down she comes through the rain."
              else: "He lets you unwind the tape, and bends the fingers for you, crying with the pain. They are only broken. “You thought it was me,” he says, and the wind comes back."
            do: [regard crush +1: "you were gentle with his bad hand"]
            failure: "You come at him too fast, with too many teeth. He throws up both hands, and the wind comes back."
            after:
              failure:
                - move: make-them-pay
                  when: [knows bent-his-finger]
                  why: "He remembers the last time that you held that hand."
                  text: "“You broke it last time,” he says, backing into the nets with the hand in his armpit. He would sooner face the gale than you."
                  do: [regard crush -1: "you grabbed for the hand that you had already hurt"]
                - move: expose-secret
                  why: "You came close, in the lamplight, with no time to arrange your face."
                  text: "He has seen all of you now, from six inches away, with the lamp full on it. He backs into the nets, and will not be coaxed out."
                  do: [regard crush -1: "you came at him in the gale with your teeth showing"]
          weigh-her-down:
            label: "Accuse nobody, and give Marnie the worst thing that you know about yourself"
            like: ["tell Marnie my secret", "confide in Marnie", "nobody is holding her"]
            goal: mend
            target: marnie
            roll: hold-steady
            prepared: {"truth adrift, knows way-down": "she needs something heavy", "truth adrift, knows whose-weight": "you know that nobody is lifting her"}
            success:
              truth adrift: "You shout it up the line, all of it, the part that you leave out even for yourself. “Nobody else has had the whole of it,” you say. “You'll have to keep it.” The line goes slack. “Oh,” says Marnie, sinking. “That's awful. Oh, thank you.”"
              else: "You shout it up the line, all of it. “You poor thing,” Marnie calls, and she would give anything to come down and see to you. But it is somebody else who is holding her up. The wind comes back."
            do: [expose you marnie, regard marnie +2: "you gave her something to keep"]
            failure: "You open your mouth, and what comes out is the version that you tell people. “That's all right,” Marnie calls. The wind comes back."
            after:
              failure:
                - move: make-them-pay
                  why: "Marnie knows when she is being spared something."
                  text: "“You don't have to tell me the real one,” she adds, further off. “People don't.” She is smiling, so that you will not feel bad about it."
                  do: [regard marnie -1: "you could not trust her with the truth, even then"]
                - move: make-them-pay
                  when: [tried tell-the-film]
                  why: "You have been giving people the easy version since homeroom."
                  text: "“It's like the film that you told Ms Gosse about,” she adds, further off. “Wick told me. It's nicer than what happened. I don't mind.”"
                  do: [regard marnie -1: "you gave her a story instead of the truth"]
          take-her-place:
            label: "Have the others lift you, and hope that the game drops her to take you"
            like: ["take her place", "sacrifice myself", "lift me instead"]
            when: [not knows wick-willing]
            goal: protect
            target: marnie
            roll: hold-steady
            success: "You lie down in Saturday's chalk outline. Fingers slide in under you, and the voices start, and everything that you have ever had to carry runs out of your back. Marnie passes you, going the other way."
            failure: "You lie down in the chalk. The others say the words, and heave. Whatever you are, there is far too much of it. The wind comes back."
            after:
              failure:
                move: expose-secret
                why: "They have had their fingers under you, and felt what is there."
                text: "They drop you in the chalk. Petra is wiping her two fingers on her skirt, over and over. She had your head, and felt something move inside it. “That's not a person,” she tells the others."
                do: [condition you: "not a person"]
