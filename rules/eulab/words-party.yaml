party-concept: "Calling, such as retired lamplighter?"
