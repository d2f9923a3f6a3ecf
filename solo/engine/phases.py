"""The scene machine. It says which phase follows which, and which inputs each phase takes."""

from functools import cache

from transitions import Machine

from solo.world.state import World

PHASES = ("setup", "frame", "act", "roll", "choose", "react", "wrap", "finale", "epilogue", "over")
_WITHIN_A_BEAT = ("roll", "choose", "react")
_IN_PLAY = ("frame", "act", "finale", "wrap", *_WITHIN_A_BEAT)
_LIVE = tuple(phase for phase in PHASES if phase != "over")

# What the story does: the phases that it can happen in, and the one that it leads to.
FLOW = {
    "frame-scene": (("setup", "wrap", *_WITHIN_A_BEAT), "frame"),
    "ask-action": (("frame", "act", *_WITHIN_A_BEAT), "act"),
    "ask-last-action": (("frame", "finale", *_WITHIN_A_BEAT), "finale"),
    "ask-roll": (_IN_PLAY, "roll"),
    "ask-choice": (_IN_PLAY, "choose"),
    "respond": (_IN_PLAY, "react"),
    "wrap-up": (_IN_PLAY, "wrap"),
    "conclude": (("wrap", *_WITHIN_A_BEAT), "epilogue"),
    "next-episode": (("epilogue",), "setup"),
    "end": (("epilogue",), "over"),
}
# What the user does: the phases that take each kind of input.
INPUTS = {
    "begin": ("setup",),
    "choose": _LIVE,
    "answer": _LIVE,
    "aside": _LIVE,
    "amend": _LIVE,
    "act": ("act", "finale", "roll"),
    "propose": ("act", "wrap"),
    "spend": ("act", "finale", "wrap", "roll"),
    "switch": ("act", "finale", "wrap"),
}


class SceneMachine:
    """Holds no phase of its own: a game saves only the phase's name."""

    def __init__(self) -> None:
        self._machine = Machine(model=[], states=list(PHASES), initial=PHASES[0], auto_transitions=False)
        for trigger, (sources, destination) in FLOW.items():
            self._machine.add_transition(trigger, list(sources), destination)
        for kind, sources in INPUTS.items():
            self._machine.add_transition(f"input-{kind}", list(sources), "=")

    def after(self, phase: str, trigger: str) -> str | None:
        found = self._machine.get_transitions(trigger, source=phase)
        return str(found[0].dest) if found else None

    def takes(self, phase: str, input_kind: str) -> bool:
        return self.after(phase, f"input-{input_kind}") is not None

    def diagram(self) -> str:
        """As a Mermaid state diagram, with the phases within a beat drawn as one."""
        names = {phase: "beat" if phase in _WITHIN_A_BEAT else phase for phase in PHASES}
        arrows = dict.fromkeys(
            f"    {names[move.source]} --> {names[str(move.dest)]}"
            for trigger in FLOW
            for move in self._machine.get_transitions(trigger)
            if names[move.source] != names[str(move.dest)]
        )
        return "\n".join(["stateDiagram-v2", f"    beat: {', '.join(_WITHIN_A_BEAT)}", *arrows])


@cache
def machine() -> SceneMachine:
    return SceneMachine()


def advance(world: World, trigger: str) -> None:
    phase = machine().after(world.phase, trigger)
    if phase is None:
        raise RuntimeError(f"The scene machine has no '{trigger}' from '{world.phase}'")
    world.phase = phase


def follow(world: World, trigger: str) -> None:
    """Advances if it can. Set-up and the epilogue keep their phase through rolls and choices."""
    world.phase = machine().after(world.phase, trigger) or world.phase
