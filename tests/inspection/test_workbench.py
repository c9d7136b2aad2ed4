from dataclasses import replace

import pytest
from playwright.sync_api import expect

import sentplan
from sentplan.cli.main import main
from sentplan.lexicon import MiningReport, Rejection, Source
from sentplan.meaning import Fact, Ontology, Relation, Slot

MARKUP = "</script><img src=x onerror=window.ran=1><script>window.ran=1</script>"


@pytest.fixture
def open_workbench(page, tmp_path):
    def opened(lexicon):
        sentplan.write_workbench(lexicon, tmp_path / "page.html")
        page.goto((tmp_path / "page.html").as_uri())

    return opened


def test_search_open_curate_save_apply(page, open_workbench, saved, tmp_path):
    meaning = {"name": "Orso", "food_quality": 5}
    assert "superb" in sentplan.load(saved).say(meaning).text
    open_workbench(saved)

    page.get_by_title("service = 5: no wording").click()
    page.get_by_label("Sentence").fill("The service is flawless.")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="portions").click()

    page.click("#tab-entries")
    page.fill("#search", "superb")
    expect(page.locator(".entry")).to_have_count(1)
    page.click(".entry")
    for shown in ("The food was superb!", "nsubj", "is not superb"):
        expect(page.locator("#detail")).to_contain_text(shown)
    page.get_by_role("button", name="DSyntS").click()
    expect(page.locator(".sp-edge")).to_have_text(["I", "II"])
    page.get_by_role("button", name="Reject", exact=True).click()

    page.fill("#search", "")
    for key in ("Escape", "j", "j", "3", "n", "M", "e", "h", "Enter", "a"):
        page.keyboard.press(key)

    page.reload()
    expect(page.locator("#tab-decisions")).to_have_text("Decisions (4)")
    with page.expect_download() as download:
        page.click("#save")
    output = str(tmp_path / "curated.xml")
    assert main(["curate", saved, str(download.value.path()), "-o", output]) == 0

    nlg = sentplan.load(output)
    assert "divine" in nlg.say(meaning).text
    assert "flawless" in nlg.say({"name": "Orso", "service": 5}).text
    (fine,) = nlg.lexicon.find("food_quality", 3)
    assert (fine.text, fine.note, fine.accepted) == ("The food is fine.", "Meh", True)

    page.evaluate("localStorage.clear()")
    page.reload()
    page.set_input_files("#file", download.value.path())
    expect(page.locator("#tab-decisions")).to_have_text("Decisions (4)")


def test_filters_and_sorting(page, open_workbench, lexicon):
    open_workbench(lexicon)
    page.get_by_title("food_quality = 5").click()
    texts = page.locator(".entry .text")
    expect(texts).to_have_text(["The food is superb.", "The food is divine."])
    page.get_by_label("Sort").select_option("Least frequent")
    expect(texts.first).to_have_text("The food is divine.")
    page.get_by_label("Count ≥").fill("3")
    expect(texts).to_have_text(["The food is superb."])
    page.click("#tab-language")
    page.get_by_role("button", name="NAME have AP ATTR").click()
    expect(texts).to_have_text(["Orso has rude staff."])


def test_markup_stays_text(page, open_workbench, lexicon):
    entry = replace(
        lexicon.entries[0],
        text=MARKUP,
        facts=(Fact(Slot(0), MARKUP, 5),),
        sources=(Source(0, MARKUP, 5),),
        note=MARKUP,
    )
    open_workbench(
        replace(
            lexicon,
            name=MARKUP,
            ontology=Ontology((Relation(MARKUP, "rating"),), MARKUP),
            entries=(entry,),
            report=MiningReport(((MARKUP, 1),), (Rejection(MARKUP, MARKUP, MARKUP),), (MARKUP,)),
        )
    )
    for view in ("overview", "entries", "language", "rejected"):
        page.click(f"#tab-{view}")
        expect(page.locator(f"#{view}")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    assert page.evaluate("window.ran") is None
