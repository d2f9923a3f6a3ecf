coach-dice: "{{ who }} has {{ move }} {{ trait }}, and rolls {{ faces }}."
