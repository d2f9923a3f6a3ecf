coach-dice: "{{ who }} rolls Destiny {{ first }}, Setbacks {{ second }}, Opportunities {{ third }}{% if spent %}, and adds {{ spent }} to the die that counts{% endif %}."
coach-call: "A Test of {{ move }}"
