# Prompts, options and notes that every game shares. A game's own words.yaml can replace any of them.
ask-dice: "Roll {{ count }} {{ 'die' if count == 1 else 'dice' }} for {{ who }}{% if purpose %} ({{ purpose }}){% endif %}, and type the {{ 'face' if count == 1 else 'faces' }}."
change-attempt: "Change"
introduction: "{{ who }} is {{ who.role }}."
veiled: "What happens next happens off the page."
lesson-edge: "An edge is an advantage that you can use once, on a later roll."
lesson-snag: "A snag makes things harder until you deal with it. /threads lists it."
lesson-debt: "What looms will fall due in a scene or two, unless you head it off."
