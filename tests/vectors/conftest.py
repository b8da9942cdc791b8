import pytest

import core


@pytest.fixture(scope="session")
def statements():
    return core.analyze(
        ["Right lung nodule, 9 mm.", "Large pleural effusions.", "No pneumothorax after zorbing."]
    )


@pytest.fixture(scope="session")
def words(statements):
    return core.train_vectors(statements)
