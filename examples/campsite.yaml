name: campsite
language: en
entity: campsite
relations:
  setting:
    examples: |
      [Oakfield](name) {is|lies} beside [a lake](setting).
  pitches:
    kind: number
    examples: |
      [Oakfield](name) has [40](pitches) pitches.
  dogs:
    kind: boolean
    better: high
    values:
      yes: |
        [Oakfield](name) {allows|welcomes} dogs.
  showers:
    kind: rating
    scale: [1, 3]
    values:
      3: The showers are {spotless|very clean}.
      2: The showers are adequate.
      1: The showers are dirty.
