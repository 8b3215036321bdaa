from tests.faults.fixtures import launch, postgres, redis, shared  # noqa: F401
