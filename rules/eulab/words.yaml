# The Test, Quirks and Skills: prompts, options and the reasons that /why gives.
outcome-failure: "Failure"
outcome-failure-setback: "Failure with Setback"
outcome-failure-opportunity: "Failure with Opportunity"
outcome-success-setback: "Success with Setback"
outcome-success-opportunity: "Success with Opportunity"
outcome-success: "Success"

ask-test: >-
  {{ approach }} Test{% if not who.is_you %} for {{ who }}{% endif %}: {{ chance }} to succeed{% if prepared %}
  (+1: {{ prepared }}){% endif %}{% if means %}, up to {{ best }} by spending {{ means }}{% endif %}.{% if snag %}
  No {{ approach }} can be spent, because of a snag: {{ snag }}.{% endif %}{% if brink %}
  One more {{ brink }} Condition would {{ 'send' if gentle else 'kill' }} {{ who.ref }}{{ ' home' if gentle else '' }}.{% endif %}
an-edge: "an edge"
roll-option: "Roll"
refill-and-roll: "Refill {{ approach }} with {{ skill }}, then roll"
strong-option: "Strong Point, “{{ name }}”: Success with Opportunity"
weak-option: "Weak Point, “{{ name }}”: Success with Setback{% if regains %}, and a Skill use back{% endif %}"
ask-regain: "Which Skill gets a use back?"

dice-read: >-
  {{ faces }}. {{ 'Odd' if odd else 'Even' }}, so {{ die }} counts:
  {{ face }}{% if added %} + {{ added }} = {{ total }}{% endif %}, {{ outcome }}
test-result: "{% if not who.is_you %}{{ who }}'s {% endif %}{{ approach }}: {{ reading }}{% if prepared %} (+1: {{ prepared }}){% endif %}"
ask-raise: >-
  {{ reading }}.{% if pool %} You have {{ pool }} {{ approach }}.{% endif %}{% if in_hand %} Being prepared adds 1 to any spend,
  if needed.{% endif %} Change the result?
keep-option: "Keep it: {{ outcome }}{% if hurts %}, and a Condition{% endif %}"
spend-option: >-
  {% if helper %}Let {{ helper }} help with {{ skill }}{% if price %}, and spend {{ price }}{% endif %}{% else %}Spend
  {{ price }}{% endif %}: {{ outcome }}{% if loses %}, with no Opportunity{% elif worse %}, which is no better{% endif %}
price-skill: "a use of {{ skill }}"
price-edge: "an edge ({{ text }})"
reroll-option: "Use {{ skill }}: reroll the {{ die }} die"
shrug-option: "Use {{ skill }}: fail, but take no Condition"

skill-with-uses: "{{ skill }} ({{ uses }} left)"
use-heal: "Use {{ skill }} on {{ 'yourself' if who.is_you else who }}: remove {{ name }}"
use-unsnag: "Use {{ skill }} to clear the snag: {{ text }}"
use-soothe: "Use {{ skill }} to {{ 'make peace with' if at_odds else 'win over' }} {{ who }}"
use-refresh: "Use {{ skill }}: refill {{ approach }}"
use-edge: "Use {{ skill }}: look about for an edge"
claim-skill: "Claim that {{ skill }} suits this Test"
ask-mate-heal: "Ask {{ who }} to use {{ skill }}: remove {{ name }}"
rest-option: "Stop and rest: remove {{ name }}{% if costs %} (the clock gains 1){% endif %}"

ask-condition: "Which Condition does {{ who }} take? Pick one, or type “physical” or “mental” and a name."
condition-option: "{{ name }} ({{ kind | title }})"
condition-again: "{{ name }}, again"
at-the-limit: >-
  {{ who | does('are') }} at the limit: one more {{ kind | title }} Condition would {{ 'end the journey' if gentle else 'be fatal' }}.
  /spend lists the ways to recover.

why-roll: "The dice cost nothing, and Quirks keep."
why-refill: "The pool is empty, and this Test may need it."
why-quirk: "A Quirk is a sure Success, once a session."
why-quirk-crucial: "Too much hangs on this to leave it to the dice."
why-rescue: "It is worth paying to turn a Failure into a Success."
why-polish: "A little more buys a different result."
why-keep: "The points may be needed later."
why-condition: "A Failure gives a Condition, and this one suits {{ approach }} and what was tried."
why-rest: "The Conditions are mounting up."
why-refuses: "{{ who }} could help, but is on bad terms with you."
why-reacts: "{{ who }} wants {{ who.want }}, and judges you by that."
why-venture: "{{ who }} is good at {{ approach }}, and does not wait to be asked."
why-cares: "{{ who }} has the Skill, and can see that you need it."
why-make-up: "A companion who is cross will not help until it is put right."
why-snag: "The snag keeps a pool locked."

sheet-strong: "Strong Point: {{ name }}{% if played %} (played){% endif %}"
sheet-weak: "Weak Point: {{ name }}{% if played %} (played){% endif %}"
sheet-conditions: "{{ kind | title }} Conditions {{ count }}/{{ limit }}{% if names %}: {{ names }}{% endif %}"
sheet-snagged: "(snagged)"
sheet-gentle: "This is a gentle game."
essentials: "{{ pools }} · Physical {{ physical }} · Mental {{ mental }}"
tie-cross: "cross with"
odds-title: "A Test{% if points %}, spending up to {{ points }} where it helps{% else %}, with nothing spent{% endif %}"
edge-noticed: "a close look at the {{ topic }}"
