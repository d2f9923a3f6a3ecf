# Prose that holds a story together where nobody wrote it. Each game adds its own, under the same keys.
pressure-rises:
  - "You have less room than you had a moment ago, and less time."
scene-closes:
  - {when: [settled], text: "You have what you came to {{ here }} for."}
  - {when: [not settled], text: "There is nothing more to be had from {{ here }} for now."}
  - "You leave {{ here }} behind."
open-question:
  - "Where do you stand with {{ who }}?"
  - "What is on {{ friend }}'s mind?"
open-scene:
  - "{{ friend }} finds somewhere to sit, and looks at you like someone with a thing to say."
open-scene-with:
  - {when: [grudge who], text: "{{ who }} sees you coming and does not move over. It has not been forgotten that {{ who.grudge }}."}
  - {when: [grateful who], text: "{{ who }} makes room without being asked. {{ who.they }} still remember{{ who.s }} that {{ who.kindness }}."}
  - "{{ who }} is here, and looks up as you come."
epilogue-person:
  - {when: [grudge who, dislikes who], text: "{{ who }} never quite forgets that {{ who.grudge }}."}
  - {when: [grateful who, likes who], text: "Long afterwards, {{ who }} still tells people that {{ who.kindness }}."}
  - {when: [grudge who, likes who], text: "{{ who }} remembers that {{ who.grudge }}, and has decided to let it go."}
  - {when: [grudge who], text: "{{ who }} is polite when you meet, and does not bring up that {{ who.grudge }}."}
  - {when: [grateful who], text: "{{ who }} keeps a distance, but will admit, if pressed, that {{ who.kindness }}."}
epilogue-dead:
  - "For a long time, people leave a space where {{ who }} would have stood."
epilogue-gone:
  - "Word comes from {{ who }} in the end: a few lines, and no address."
threads-swept:
  - "As for the rest, this is how it stood on the last ordinary day."
thread-open:
  - "Not this time. It waits, and you know where to find it."
thread-closed:
  - "That much, at least, was settled along the way."
newcomer-arrives:
  - {when: [climax], text: "You had been following {{ former }} all this while, and reach {{ here }} too late to do anything but see how it ends."}
  - {when: [not climax], text: "You had been a step behind {{ former }} all this while, and have heard enough to know what was being attempted. You reach {{ here }} in time to carry it on."}
after-a-fall:
  - "There is no time to take it in. What was being tried at {{ here }} has failed, and it is up to you now."
companion-carries-on:
  - {when: [dead former], text: "You were right there, and could not save {{ former }}. There will be a time to grieve, but somebody has to finish what {{ former.they }} began."}
  - {when: [not dead former], text: "{{ former }} can go no further, so it falls to you to finish what {{ former.they }} began."}
thread-of-the-lost-open:
  - "That was {{ who }}'s to settle, and {{ who.they }} did not get the chance."
  - "Nobody takes it up. It was {{ who }}'s business, and it is left just as {{ who.they }} left it."
thread-of-the-lost-closed:
  - "{{ who }} saw that through to its end, at least, and you are the one who remembers it."
  - "It was settled while {{ who }} was still with you. There was time for that much."
