# Hotels and other places to stay. It also takes the slots of RNNLG as they are spelt there.
# After a change, run: sentplan build lexicons/hotel/en.yaml -o lexicons/hotel/en.xml
#
# Wordings stand best first. The attributes share their adjectives, so that equal ratings merge
# ("excellent rooms and service"), and no wording stands for two ratings.

name: hotel
language: en
entity: hotel
entity_words: [hotel, place, property, inn, motel, resort]

relations:
  type:
    label: kind of accommodation
    aliases: [kind]
    examples: |
      [Belmont](name) is a [guesthouse](type).
    acts:
      request: |
        What kind of accommodation {are you looking for|would you like}?

  stars:
    kind: number
    label: star rating
    aliases: [star_rating, star]
    better: high
    examples: |
      [Belmont](name) is a [4](stars)-star hotel.
      [Belmont](name) has [4](stars) stars.
    values:
      dont_care: |
        [Belmont](name) has any number of stars.
    acts:
      request: |
        How many stars would you like?
        What star rating are you looking for?
      better: |
        [Belmont](name) has more stars than [Carlton](stars).
      best: |
        [Belmont](name) has the most stars.

  price_range:
    label: price range
    better: low
    order:
      - cheap = inexpensive = low = budget
      - moderate
      - expensive = high = pricey = luxury = ultra high end
    examples: |
      [Belmont](name) is in the [medium](price_range) price range.
      [Belmont](name) has rates in the [medium](price_range) range.
    values: &price_levels
      cheap: |
        [Belmont](name) is {cheap|inexpensive}.
        [Belmont](name) has low rates.
        [Belmont](name) is in the cheap price range.
      [inexpensive, affordable, pricey]: |
        [Belmont](name) is {value}.
      [low, high]: |
        [Belmont](name) has {value} {rates|prices}.
      moderate: |
        [Belmont](name) is moderately priced.
        [Belmont](name) has moderate rates.
        [Belmont](name) is in the moderate price range.
      expensive: |
        [Belmont](name) is {expensive|pricey}.
        [Belmont](name) has high rates.
        [Belmont](name) is in the expensive price range.
      dont_care: |
        [Belmont](name) is in any price range.
    acts:
      confirm: |
        Is [any price range](price_range=dont_care) {fine|all right}?
      request: |
        What price range {are you looking for|would you like}?
        Do you have a price range in mind?
      better: |
        [Belmont](name) is cheaper than [Carlton](price_range).
      best: |
        [Belmont](name) is the cheapest.

  price:
    kind: money
    label: price
    aliases: [price_per_night, nightly_rate, rate, prices]
    better: low
    examples: |
      [Belmont](name) {costs|charges} [£90](price) {a|per} night.
      A room costs [£90](price) a night.
    values: *price_levels
    acts:
      request: |
        How much would you like to spend{ per night|}?
      better: |
        [Belmont](name) is cheaper than [Carlton](price).
        [Belmont](name) costs less than [Carlton](price).
      best: |
        [Belmont](name) is the cheapest.
        [Belmont](name) has the lowest rates.

  address:
    label: address
    aliases: [addr]
    examples: |
      [Belmont](name) is at [12 Mill Lane](address).
      [Belmont](name) is located at [12 Mill Lane](address).
      [Belmont](name)'s address is [12 Mill Lane](address).
    acts:
      request: |
        What is the address?

  area:
    label: area
    aliases: [neighbourhood, neighborhood, district]
    examples: |
      [Belmont](name) is in [Soho](area).
      [Belmont](name) is {located|situated} in [Soho](area).
    values:
      dont_care: |
        [Belmont](name) is in any {area|part of town}.
    terms:
      ? [city centre, city center, town centre, town center, centre, center, north, south, east,
         west, old town, suburbs]
      : {definite: yes}
    acts:
      confirm: |
        Is [any area](area=dont_care) {fine|all right}?
      request: |
        Which area would you like to stay in?
        Which area do you prefer?

  near:
    label: location
    examples: |
      [Belmont](name) is {near|close to} [Covent Garden](near).
      [Belmont](name) is {located|situated} near [Covent Garden](near).
    values:
      none: |
        I do not know what [Belmont](name) is near.
    terms:
      [river, station, airport, park, beach, harbour, city centre]: {definite: yes}
    acts:
      request: |
        What would you like to be near?

  rooms:
    kind: rating
    label: rooms
    words: [room, suite, bedroom, bed, bathroom]
    values:
      5: |
        [Belmont](name) has {excellent|superb|outstanding|exceptional} rooms.
        [Belmont](name) offers {excellent|superb} rooms.
        The rooms are {excellent|superb|outstanding}.
      4: |
        [Belmont](name) has {very good|good|pleasant} rooms.
        [Belmont](name) offers {very good|good} rooms.
        The rooms are {very good|good|pleasant}.
      3: |
        [Belmont](name) has {decent|average|adequate} rooms.
        The rooms are {decent|average|adequate}.
      2: |
        [Belmont](name) has {mediocre|disappointing|poor} rooms.
        The rooms are {mediocre|disappointing|poor}.
      1: |
        [Belmont](name) has {terrible|awful|dreadful} rooms.
        The rooms are {terrible|awful|dreadful}.
    acts:
      request: |
        How good should the rooms be?
      better: |
        [Belmont](name) has better rooms than [Carlton](rooms).
      best: |
        [Belmont](name) has the best rooms.

  service:
    kind: rating
    label: service
    words: [service, staff, reception, receptionist, concierge]
    values:
      5: |
        [Belmont](name) has {excellent|superb|outstanding|exceptional} service.
        [Belmont](name) offers {excellent|superb|impeccable} service.
        The service is {excellent|superb|outstanding|impeccable}.
      4: |
        [Belmont](name) {has|offers} {very good|good} service.
        The service is {very good|good}.
      3: |
        [Belmont](name) has {decent|average|adequate} service.
        [Belmont](name) offers {decent|adequate} service.
        The service is {decent|average|adequate}.
      2: |
        [Belmont](name) has {mediocre|disappointing|poor} service.
        The service is {mediocre|disappointing|poor}.
      1: |
        [Belmont](name) has {terrible|awful|dreadful} service.
        The service is {terrible|awful|dreadful}.
    acts:
      request: |
        How good should the service be?
      better: |
        [Belmont](name) {has|offers} better service than [Carlton](service).
      best: |
        [Belmont](name) {has|offers} the best service.

  cleanliness:
    kind: rating
    label: cleanliness
    words: [cleanliness, housekeeping, hygiene]
    values:
      5: |
        [Belmont](name) is {spotless|spotlessly clean|immaculate}.
        [Belmont](name) has {excellent|superb|outstanding} housekeeping.
      4: |
        [Belmont](name) is {clean|very clean}.
        [Belmont](name) has {very good|good} housekeeping.
      3: |
        [Belmont](name) is {reasonably|fairly} clean.
        [Belmont](name) has {decent|average|adequate} housekeeping.
      2: |
        [Belmont](name) is {rather|somewhat} dirty.
        [Belmont](name) has {mediocre|disappointing|poor} housekeeping.
      1: |
        [Belmont](name) is {filthy|very dirty}.
        [Belmont](name) has {terrible|awful|dreadful} housekeeping.
    acts:
      request: |
        How important is cleanliness?
      better: |
        [Belmont](name) is cleaner than [Carlton](cleanliness).
      best: |
        [Belmont](name) is the cleanest.

  location:
    kind: rating
    label: location
    words: [location, neighborhood, neighbourhood]
    values:
      5: |
        [Belmont](name) has an {excellent|outstanding|ideal} location.
        [Belmont](name) has a superb location.
        [Belmont](name) is {ideally|superbly} located.
        The location is {excellent|superb|ideal}.
      4: |
        [Belmont](name) has a {very good|good|convenient} location.
        [Belmont](name) is {well|conveniently} located.
        The location is {very good|good|convenient}.
      3: |
        [Belmont](name) has a {decent|reasonable} location.
        [Belmont](name) has an average location.
        The location is {decent|average|acceptable}.
      2: |
        [Belmont](name) has a {poor|mediocre|disappointing} location.
        [Belmont](name) is {poorly|inconveniently} located.
        The location is {poor|inconvenient|disappointing}.
      1: |
        [Belmont](name) has a {terrible|dreadful} location.
        [Belmont](name) has an awful location.
        The location is {terrible|awful|dreadful}.
    acts:
      request: |
        How important is the location?
      better: |
        [Belmont](name) has a better location than [Carlton](location).
      best: |
        [Belmont](name) has the best location.

  value:
    kind: rating
    label: value
    aliases: [value_for_money]
    words: [value, price, rate, cost]
    values:
      5: |
        [Belmont](name) offers {excellent|superb|outstanding} value{ for money|}.
        [Belmont](name) is excellent value for money.
      4: |
        [Belmont](name) offers {good|very good} value{ for money|}.
        [Belmont](name) is good value for money.
      3: |
        [Belmont](name) offers {fair|decent|average} value{ for money|}.
        [Belmont](name) is reasonable value for money.
      2: |
        [Belmont](name) offers {poor|mediocre|disappointing} value{ for money|}.
        [Belmont](name) is {overpriced|poor value for money}.
      1: |
        [Belmont](name) offers {terrible|very poor|dreadful} value{ for money|}.
        [Belmont](name) is {grossly overpriced|terrible value for money}.
    acts:
      request: |
        How important is value for money?
      better: |
        [Belmont](name) offers better value than [Carlton](value).
      best: |
        [Belmont](name) offers the best value{ for money|}.

  overall:
    kind: rating
    label: overall rating
    aliases: [overall_quality]
    words: [stay, experience]
    values:
      5: |
        [Belmont](name) is {excellent|superb|outstanding} overall.
        [Belmont](name) has an {excellent|outstanding} overall rating.
        [Belmont](name) is an {excellent|outstanding} hotel.
      4: |
        [Belmont](name) is {very good|good} overall.
        [Belmont](name) has a {very good|good} overall rating.
        [Belmont](name) is a {very good|good} hotel.
      3: |
        [Belmont](name) is {decent|average} overall.
        [Belmont](name) has an average overall rating.
        [Belmont](name) is a decent hotel.
      2: |
        [Belmont](name) is {mediocre|disappointing} overall.
        [Belmont](name) has a {poor|low} overall rating.
        [Belmont](name) is a {mediocre|disappointing} hotel.
      1: |
        [Belmont](name) is {terrible|awful|dreadful} overall.
        [Belmont](name) has a {terrible|very low} overall rating.
        [Belmont](name) is a {terrible|dreadful} hotel.
    acts:
      request: |
        What overall rating are you looking for?
      better: |
        [Belmont](name) has a {better|higher} overall rating than [Carlton](overall).
      best: |
        [Belmont](name) has the {best|highest} overall rating.

  amenities:
    label: amenities
    aliases: [amenity, facilities, facility]
    examples: |
      [Belmont](name) {has|offers|features} a [sauna](amenities).
    acts:
      request: |
        Which amenities {do you need|would you like}?

  room_count:
    kind: number
    label: number of rooms
    aliases: [number_of_rooms]
    examples: |
      [Belmont](name) has [40](room_count) rooms.

  internet:
    kind: boolean
    label: availability of internet access
    aliases: [has_internet]
    better: high
    values:
      yes: |
        [Belmont](name) {has|offers|provides} internet access.
      no: |
        [Belmont](name) does not {have|offer|provide} internet access.
        [Belmont](name) has no internet access.
      none: |
        I do not know whether [Belmont](name) has internet access.
    acts:
      request: |
        Do you need internet access?
      confirm: |
        Does it make [no difference](internet=dont_care) whether there is internet access?

  wifi:
    kind: boolean
    label: availability of Wi-Fi
    better: high
    values:
      yes: |
        [Belmont](name) {has|offers|provides} Wi-Fi.
      no: |
        [Belmont](name) does not {have|offer|provide} Wi-Fi.
    acts:
      request: |
        Do you need Wi-Fi?

  parking:
    kind: boolean
    label: availability of parking
    better: high
    values:
      yes: |
        [Belmont](name) {has|offers|provides} parking.
      no: |
        [Belmont](name) does not {have|offer|provide} parking.
        [Belmont](name) has no parking.
    acts:
      request: |
        Do you need parking?

  pool:
    kind: boolean
    label: pool
    aliases: [swimming_pool]
    better: high
    values:
      yes: |
        [Belmont](name) has a {pool|swimming pool}.
      no: |
        [Belmont](name) does not have a {pool|swimming pool}.
        [Belmont](name) has no pool.
    acts:
      request: |
        Would you like a hotel with a pool?

  breakfast:
    kind: boolean
    label: breakfast
    better: high
    values:
      yes: |
        [Belmont](name) {serves|offers} breakfast.
      no: |
        [Belmont](name) does not {serve|offer} breakfast.
    acts:
      request: |
        Would you like breakfast?

  pets_allowed:
    kind: boolean
    label: policy on pets
    aliases: [pets]
    better: high
    values:
      yes: |
        [Belmont](name) {allows|welcomes} pets.
      no: |
        [Belmont](name) does not {allow|accept} pets.
    acts:
      request: |
        Will you be bringing a pet?
      confirm: |
        Does it make [no difference](pets_allowed=dont_care) whether pets are allowed?

  dogs_allowed:
    kind: boolean
    label: policy on dogs
    aliases: [dogs]
    better: high
    values:
      yes: |
        [Belmont](name) {allows|welcomes} dogs.
      no: |
        [Belmont](name) does not {allow|accept} dogs.
      none: |
        I do not know whether [Belmont](name) allows dogs.
    acts:
      request: |
        Will you be bringing a dog?
      confirm: |
        Does it make [no difference](dogs_allowed=dont_care) whether dogs are allowed?

  accepts_credit_cards:
    kind: boolean
    label: means of payment
    aliases: [credit_cards]
    better: high
    values:
      yes: |
        [Belmont](name) {accepts|takes} credit cards.
      no: |
        [Belmont](name) does not {accept|take} credit cards.
      none: |
        I do not know whether [Belmont](name) accepts credit cards.
    acts:
      request: |
        Would you like to pay by credit card?
      confirm: |
        Does it make [no difference](accepts_credit_cards=dont_care) whether credit cards are accepted?

  check_in:
    kind: time
    label: check-in time
    examples: |
      [Belmont](name)'s check-in time is [15:00](check_in).
    acts:
      request: |
        When would you like to check in?

  check_out:
    kind: time
    label: checkout time
    examples: |
      [Belmont](name)'s checkout time is [11:00](check_out).
    acts:
      request: |
        When would you like to check out?

  phone:
    label: phone number
    aliases: [phone_number, telephone]
    examples: |
      [Belmont](name)'s {phone|telephone} number is [01632 960123](phone).
      [Belmont](name) can be reached at [01632 960123](phone).
    acts:
      request: |
        What is the phone number?

  postcode:
    label: postcode
    aliases: [postal_code, zip_code]
    examples: |
      [Belmont](name)'s postcode is [CB2 1AB](postcode).
    acts:
      request: |
        What is the postcode?

  count:
    kind: number
    label: number of matches
    examples: |
      There are [3](count) matches.

# Said apart, these two facts would name the rooms twice.
examples: |
  [Belmont](name) has [40](room_count) [{excellent|superb}](rooms=5) rooms.
  [Belmont](name) has [40](room_count) [{very good|pleasant}](rooms=4) rooms.
  [Belmont](name) has [40](room_count) [{decent|adequate}](rooms=3) rooms.
  [Belmont](name) has [40](room_count) [{mediocre|disappointing}](rooms=2) rooms.
  [Belmont](name) has [40](room_count) [{terrible|dreadful}](rooms=1) rooms.
