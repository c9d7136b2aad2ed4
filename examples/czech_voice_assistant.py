"""A Czech voice assistant: templates that inflect, and planned answers ready to be spoken."""

import sentplan

cs = sentplan.language("cs")

for room, degrees in [("kuchyně", 21.5), ("sklep", 12), ("dětský pokoj", 22)]:
    print(
        cs.fill(
            "Teplota v {room} je {reading}.",
            room=room,
            reading=sentplan.Quantity(degrees, "stupeň"),
        )
    )

for minutes in (1, 2, 11):
    print(f"Časovač je nastavený na {cs.count(minutes, 'minuta', words=True, case='Acc')}.")

said = sentplan.load("restaurant", lang="cs").say(
    {
        "name": "Stará pošta",
        "area": "Vinohrady",
        "price": sentplan.Money(350, "CZK"),
        "food_quality": 5,
        "service": 2,
    }
)
print(said)
print(sentplan.spoken(said))
print(sentplan.ssml(said))
