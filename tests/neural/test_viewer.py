import pytest

from sentplan.cli.main import main


def test_the_page_shows_what_each_token_attends_to(trained, browser, tmp_path):
    output = tmp_path / "attention.html"
    meaning = '{"name": "Zima <img src=x>", "food": "Basque"}'
    assert (
        main(["attention", "restaurant", meaning, "--model", str(trained), "-o", str(output)]) == 0
    )
    page = browser.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(output.as_uri())
    assert page.inner_text(".utterance") == "Zima <img src=x> cooks Basque dishes."
    assert page.inner_text(".chip") == "passes the guard"
    written = page.locator(".written .token")
    assert written.all_inner_texts() == ["⟨name⟩", "cooks", "⟨food⟩", "dishes", "."]
    assert page.locator(".heat tbody td").count() == 5 * page.locator(".read .token").count()

    written.nth(1).hover()
    weights = page.locator(".read .token").evaluate_all(
        "tokens => tokens.map(token => Number(token.style.getPropertyValue('--weight')))"
    )
    assert sum(weights) == pytest.approx(1, abs=0.01)
    assert errors == []
