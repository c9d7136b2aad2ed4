# sentplan serve restaurant --rasa examples/rasa/sentplan.yml
domain: domain.yml
responses:
  utter_ask_area: {act: request, slots: [area]}
  utter_offer:
    act: inform
    slots: {name: restaurant, food: cuisine, area: area}
  utter_phone:
    - act: inform
      slots: {name: restaurant, phone: phone}
    - anything_more
  utter_no_match:
    act: no_match
    slots: {food: cuisine, area: area}
