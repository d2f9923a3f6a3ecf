coach-dice: "{{ who }} rolls {{ move }}: {{ first }} and {{ second }}, with a bonus of {{ bonus }}."
coach-call: "Roll to {{ move }}"
