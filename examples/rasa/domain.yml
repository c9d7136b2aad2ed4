version: "3.1"
slots:
  restaurant: {type: text, mappings: [{type: custom}]}
  cuisine: {type: text, mappings: [{type: custom}]}
  area: {type: text, mappings: [{type: custom}]}
  regular: {type: bool, mappings: [{type: custom}]}
responses:
  utter_greet:
    - text: Hello!
    - text: Welcome back!
      condition: [{type: slot, name: regular, value: true}]
    - text: "Hello :wave:"
      channel: slack
  utter_offer:
    - text: How about {restaurant}?
      buttons:
        - {title: Yes, payload: '/book{{"restaurant": "{restaurant}"}}'}
        - {title: No, payload: /deny}
  utter_map:
    - text: Here is the way to {restaurant}.
      image: https://example.com/map.png
