# These moves bring their own rewards, so the attempt itself adds none.
move-gaze: {}
move-hold-steady: {do: [gain item, pocket]}
