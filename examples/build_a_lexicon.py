"""Build a lexicon for a new domain, check it, and use it in several acts."""

from pathlib import Path

import sentplan

sentplan.build(Path(__file__).with_name("campsite.yaml"), "campsite.xml")
for problem in sentplan.check("campsite.xml"):
    print(problem)

nlg = sentplan.load("campsite.xml")
pinewood = {"name": "Pinewood", "setting": "a river", "pitches": 25, "dogs": False, "showers": 3}
seaview = {"name": "Seaview", "setting": "the beach", "pitches": 90, "dogs": True, "showers": 1}

print(nlg.say(pinewood))
print(nlg.say("inform_no_match(dogs=yes, setting=a lake)"))
print(nlg.compare([pinewood, seaview]))
print(nlg.recommend([pinewood, seaview], weights={"showers": 2}))
