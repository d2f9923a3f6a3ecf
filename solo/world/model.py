"""The base of every model of state and content."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Frozen(Model):
    """Content: shared between states, so never changed in place."""

    model_config = ConfigDict(frozen=True)


class Ledger(Model):
    """What one game's rules keep: its sheets, and whatever else they count."""

    def slots(self, person_id: str) -> dict[str, str]:
        """Extra template slots for a person."""
        return {}

    def forget(self, person_id: str) -> None:
        """Drop what is kept about someone who has been retired from a campaign."""
