"""Why the GM did what it did, in words that give away nothing that the player has not found."""

from solo.director.responses import Candidate, move_shares
from solo.narration.slots import roles_in
from solo.rules.flow import percent
from solo.support.text import listed
from solo.turn.context import Turn
from solo.world.clauses import alternatives


def move_name(turn: Turn, move: str) -> str:
    return turn.content.game.gm_moves.get(move, move.replace("-", " ").capitalize())


def reason(turn: Turn, chosen: Candidate) -> str:
    if not chosen.row.why:
        return turn.word("why-plain")
    if turn.world.setup.seat != "gm" and _is_secret(turn, chosen):
        return turn.word("why-hidden")
    return turn.narrator.render(chosen.row.why, chosen.cast)


def _is_secret(turn: Turn, chosen: Candidate) -> bool:
    row = chosen.row
    if all(map(turn.world.knows, turn.script.revelations)) and ".secret" not in row.why:
        return False
    names = {clause.name for each in (*row.when, *row.favour) for clause in alternatives(each)}
    return (
        "truth" in names
        or "if truth" in row.why
        or ".secret" in row.why
        or bool(turn.script.truth_roles().intersection(roles_in(row.why)))
    )


def account(turn: Turn, table: str, chosen: Candidate, found: list[Candidate]) -> str:
    """What /why says: the move, its chance and its reason; then what else could, or could not, have been."""
    shares = move_shares(found)
    rivals = [move for move in shares if move != chosen.row.move][:2]
    moves = dict.fromkeys(row.move for row in turn.content.responses.get(table, []))
    return turn.word(
        "why-move",
        move=move_name(turn, chosen.row.move),
        share=percent(shares[chosen.row.move]),
        reason=reason(turn, chosen),
        rivals=listed([f"“{move_name(turn, move)}” ({percent(shares[move])})" for move in rivals]),
        ruled_out=listed([f"“{move_name(turn, move)}”" for move in moves if move not in shares][:2]),
    )
