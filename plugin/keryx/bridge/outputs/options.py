"""The `[outputs]` table of Keryx's `config.toml`, over the defaults that setup wrote."""

from ..config import config_table
from ..settings import Json, Settings, load_settings


def options_of(settings: Settings) -> Json:
    defaults: Json = settings.outputs["defaults"]
    chosen = config_table(settings, "outputs")
    return {
        key: chosen[key] if type(chosen.get(key)) is type(default) else default for key, default in defaults.items()
    }


def settings_if_on() -> Settings | None:
    """The current profile's settings, if it is set up and this half of Keryx is switched on."""
    settings = load_settings()
    return settings if settings and options_of(settings)["enabled"] else None
