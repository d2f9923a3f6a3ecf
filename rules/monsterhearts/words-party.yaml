party-concept: "Skin (Drowned, Effigy, Knell, Magpie, Moth, Tinderbox, or any that you own)?"
