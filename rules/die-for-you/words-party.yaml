party-concept: "Concept, such as homesick werewolf?"
