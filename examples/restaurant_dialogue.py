"""The system's side of a dialogue: a policy chooses acts, and one conversation words them."""

import sentplan

RESTAURANTS = [
    {"name": "Orso", "food": "Thai", "price_range": "moderate", "food_quality": 5, "service": 4},
    {"name": "Luna", "food": "Thai", "price_range": "expensive", "food_quality": 4, "service": 2},
    {"name": "Pico", "food": "Greek", "price_range": "cheap", "food_quality": 3, "service": 5},
]

nlg = sentplan.load("restaurant")
system = nlg.conversation()


def search(**wanted):
    found = [each for each in RESTAURANTS if wanted.items() <= each.items()]
    slots = ", ".join(f"{slot}={value}" for slot, value in wanted.items())
    act = f"inform_count(count={len(found)}, {slots})" if found else f"inform_no_match({slots})"
    return found, system.say(act)


print("System:", system.say("hello()&request(food)"))
print("User:   Something cheap and Thai.")
print("System:", search(food="Thai", price_range="cheap")[1])
print("User:   Any price, then.")
thai, answer = search(food="Thai")
print("System:", answer)
print("User:   How do they compare?")
print("System:", nlg.compare(thai))
print("User:   The food matters most to me.")
print("System:", nlg.recommend(thai, weights={"food_quality": 3}, conciseness=0.5))
print("User:   Where is it?")
print("System:", system.say({"name": "Orso", "area": "Soho", "near": "the station"}))
print("User:   And the phone number?")
print("System:", system.say("inform(name=Orso, phone=01632 960123)&reqmore()"))
print("User:   No, thanks.")
print("System:", system.say("goodbye()"))
