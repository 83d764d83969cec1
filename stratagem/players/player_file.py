"""What the files of players at a table share."""

from typing import TYPE_CHECKING, Any

from stratagem.core.settings import Name, SettingsFile


class AnyPlayerFile(SettingsFile):
    name: Name = "Unnamed player"
    if TYPE_CHECKING:  # each game says what they may be
        kind: str
        rules: Any  # those that it was made for, if any

    def as_data(self) -> dict[str, Any]:
        """Writes the player in full, so that a change of defaults never changes it."""
        data = self.model_dump(mode="json", exclude_none=True)
        return data | ({"rules": self.rules.shorthand()} if self.rules else {})
