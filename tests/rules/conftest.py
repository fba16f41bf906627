import pytest
from hypothesis import HealthCheck, settings
from kingdom_kit import Town

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def town():
    """A castle at (40, 40) on 128 tiles of explored grass, with 10,000 gold and nothing else."""
    return Town()
