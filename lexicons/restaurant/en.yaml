# Restaurants, pubs and cafés. It also takes the slots of E2E, CS-Rest and RNNLG as they are spelt
# there. After a change, run: sentplan build lexicons/restaurant/en.yaml -o lexicons/restaurant/en.xml
#
# Wordings stand best first. The attributes share their adjectives, so that equal ratings merge
# ("superb food and service"), and no wording stands for two ratings.

name: restaurant
language: en
entity: restaurant
entity_words: [restaurant, place, spot, eatery, establishment, venue]

relations:
  type:
    label: kind of place
    aliases: [eatType, kind]
    examples: |
      [Orso](name) is a [pub](type).
    acts:
      request: |
        What kind of place {are you looking for|would you like}?

  food:
    label: cuisine
    aliases: [cuisine, food_type]
    examples: |
      [Orso](name) serves [Italian](food) food.
      [Orso](name) is an [Italian](food) restaurant.
      [Orso](name) offers [Italian](food) {food|cuisine|dishes}.
      [Orso](name) serves [Italian](food) {cuisine|dishes}.
    values:
      # These name the food themselves, so "food" must not follow them.
      ? [fast food, seafood, sea food, comfort food, street food, soul food, health food,
         finger food, pub food, junk food, pizza, pasta, sushi, ramen, barbecue, dim sum, tapas,
         burgers, noodles, sandwiches, steak, fish and chips, curry, coffee, desserts, tacos]
      : |
        [Orso](name) {serves|offers} {value}.
      dont_care: |
        [Orso](name) serves any kind of food.
    terms:
      Fast food: fast food
    acts:
      confirm: |
        Is [any kind of food](food=dont_care) {fine|all right}?
      request: |
        What kind of food would you like?
        Which cuisine do you prefer?
        What type of food are you looking for?

  price_range:
    label: price range
    better: low
    order:
      - cheap = inexpensive = low = less than £20
      - moderate = £20-25
      - expensive = high = pricey = more than £30
    examples: |
      [Orso](name) is in the [medium](price_range) price range.
      [Orso](name) has prices in the [medium](price_range) range.
    values: &price_levels
      cheap: |
        [Orso](name) is {cheap|inexpensive}.
        [Orso](name) has low prices.
        [Orso](name) is in the cheap price range.
      [inexpensive, affordable, pricey]: |
        [Orso](name) is {value}.
      low: |
        [Orso](name) has low prices.
        [Orso](name) is in the low price range.
      moderate: |
        [Orso](name) is moderately priced.
        [Orso](name) has moderate prices.
        [Orso](name) is in the moderate price range.
      expensive: |
        [Orso](name) is {expensive|pricey}.
        [Orso](name) has high prices.
        [Orso](name) is in the expensive price range.
      high: |
        [Orso](name) has high prices.
        [Orso](name) is in the high price range.
        [Orso](name) is expensive.
      [less than £20, more than £30, £20-25]: |
        [Orso](name) has a price range of {value}.
        [Orso](name) has prices of {value}.
      dont_care: |
        [Orso](name) is in any price range.
    acts:
      confirm: |
        Is [any price range](price_range=dont_care) {fine|all right}?
      request: |
        What price range {are you looking for|would you like}?
        Do you have a price range in mind?
      better: |
        [Orso](name) is cheaper than [Luna](price_range).
        [Orso](name) has lower prices than [Luna](price_range).
      best: |
        [Orso](name) is the cheapest.
        [Orso](name) has the lowest prices.

  price:
    kind: money
    label: price
    better: low
    examples: |
      [Orso](name) charges [£20](price) for a meal.
      [Orso](name) {serves|offers} meals for [£20](price).
      A meal costs [£20](price).
    values: *price_levels
    acts:
      request: |
        How much would you like to spend?
      better: |
        [Orso](name) is cheaper than [Luna](price).
        [Orso](name) costs less than [Luna](price).
      best: |
        [Orso](name) is the cheapest.
        [Orso](name) has the lowest prices.

  address:
    label: address
    aliases: [addr]
    examples: |
      [Orso](name) is at [12 Mill Lane](address).
      [Orso](name) is located at [12 Mill Lane](address).
      [Orso](name)'s address is [12 Mill Lane](address).
    acts:
      request: |
        What is the address?

  area:
    label: area
    aliases: [neighbourhood, neighborhood, district]
    examples: |
      [Orso](name) is in [Soho](area).
      [Orso](name) is {located|situated} in [Soho](area).
    values:
      riverside: |
        [Orso](name) is in the riverside area.
        [Orso](name) is {by|on} the riverside.
        [Orso](name) is located in the riverside area.
      dont_care: |
        [Orso](name) is in any {area|part of town}.
    terms:
      ? [city centre, city center, town centre, town center, centre, center, north, south, east,
         west, old town, suburbs]
      : {definite: yes}
    acts:
      confirm: |
        Is [any area](area=dont_care) {fine|all right}?
      request: |
        Which area {do you prefer|would you like}?
        Which part of town do you have in mind?

  near:
    label: location
    examples: |
      [Orso](name) is {near|close to} [Covent Garden](near).
      [Orso](name) is {located|situated} near [Covent Garden](near).
    values:
      none: |
        I do not know what [Orso](name) is near.
    terms:
      ? [river, riverside, station, airport, park, beach, harbour, city centre, Powder Tower,
         TV Tower, Petřín Tower]
      : {definite: yes}
    acts:
      request: |
        What would you like to be near?

  food_quality:
    kind: rating
    label: food
    words: [food, meal, dish, cuisine, cooking, fare]
    values:
      5: |
        [Orso](name) has {superb|excellent|outstanding|exceptional} food.
        [Orso](name) serves {superb|excellent|delicious} food.
        The food is {superb|excellent|outstanding|delicious}.
      4: |
        [Orso](name) has {very good|good|tasty} food.
        [Orso](name) serves {very good|good|tasty} food.
        The food is {very good|good|tasty}.
      3: |
        [Orso](name) has {decent|average|acceptable} food.
        [Orso](name) serves decent food.
        The food is {decent|average|acceptable}.
      2: |
        [Orso](name) has {mediocre|disappointing|poor} food.
        [Orso](name) serves {mediocre|disappointing} food.
        The food is {mediocre|disappointing|poor}.
      1: |
        [Orso](name) has {terrible|awful|dreadful} food.
        [Orso](name) serves {terrible|awful} food.
        The food is {terrible|awful|dreadful}.
    acts:
      request: |
        How good should the food be?
      better: |
        [Orso](name) {has|serves} better food than [Luna](food_quality).
      best: |
        [Orso](name) {has|serves} the best food.

  service:
    kind: rating
    label: service
    words: [service, staff, waiter, waitress, server, waitstaff]
    values:
      5: |
        [Orso](name) has {superb|excellent|outstanding|exceptional} service.
        [Orso](name) offers {superb|excellent|impeccable} service.
        The service is {superb|excellent|outstanding|impeccable}.
      4: |
        [Orso](name) has {very good|good} service.
        [Orso](name) offers {very good|good} service.
        The service is {very good|good}.
      3: |
        [Orso](name) has {decent|average|acceptable} service.
        [Orso](name) offers {decent|adequate} service.
        The service is {decent|average|adequate}.
      2: |
        [Orso](name) has {mediocre|disappointing|poor} service.
        The service is {mediocre|disappointing|poor}.
      1: |
        [Orso](name) has {terrible|awful|dreadful} service.
        The service is {terrible|awful|dreadful}.
    acts:
      request: |
        How good should the service be?
      better: |
        [Orso](name) {has|offers} better service than [Luna](service).
      best: |
        [Orso](name) {has|offers} the best service.

  atmosphere:
    kind: rating
    label: atmosphere
    aliases: [ambience, ambiance, decor]
    words: [atmosphere, ambience, ambiance, decor, setting, vibe]
    values:
      5: |
        [Orso](name) has a {wonderful|superb} atmosphere.
        [Orso](name) has an {excellent|outstanding} atmosphere.
        [Orso](name) has {superb|excellent} decor.
        The atmosphere is {wonderful|superb|excellent|delightful}.
      4: |
        [Orso](name) has a {pleasant|very good|good} atmosphere.
        [Orso](name) has {very good|attractive} decor.
        The atmosphere is {pleasant|very good|good}.
      3: |
        [Orso](name) has a decent atmosphere.
        [Orso](name) has an {average|acceptable} atmosphere.
        [Orso](name) has {decent|average} decor.
        The atmosphere is {decent|average|acceptable}.
      2: |
        [Orso](name) has a {dull|mediocre|disappointing} atmosphere.
        [Orso](name) has {mediocre|disappointing} decor.
        The atmosphere is {dull|mediocre|disappointing}.
      1: |
        [Orso](name) has a {terrible|dreadful} atmosphere.
        [Orso](name) has an awful atmosphere.
        [Orso](name) has {terrible|awful} decor.
        The atmosphere is {terrible|awful|dreadful}.
    acts:
      request: |
        How good should the atmosphere be?
      better: |
        [Orso](name) has a better atmosphere than [Luna](atmosphere).
      best: |
        [Orso](name) has the best atmosphere.

  value:
    kind: rating
    label: value
    aliases: [value_for_money]
    words: [value, price, pricing, cost]
    values:
      5: |
        [Orso](name) offers {excellent|superb|outstanding} value{ for money|}.
        [Orso](name) is excellent value for money.
      4: |
        [Orso](name) offers {good|very good} value{ for money|}.
        [Orso](name) is good value for money.
      3: |
        [Orso](name) offers {fair|decent|average} value{ for money|}.
        [Orso](name) is reasonable value for money.
      2: |
        [Orso](name) offers {poor|mediocre|disappointing} value{ for money|}.
        [Orso](name) is {overpriced|poor value for money}.
      1: |
        [Orso](name) offers {terrible|very poor|dreadful} value{ for money|}.
        [Orso](name) is {grossly overpriced|terrible value for money}.
    acts:
      request: |
        How important is value for money?
      better: |
        [Orso](name) offers better value than [Luna](value).
      best: |
        [Orso](name) offers the best value{ for money|}.

  overall:
    kind: rating
    label: overall rating
    aliases: [overall_quality]
    words: [experience]
    values:
      5: |
        [Orso](name) is {excellent|superb|outstanding} overall.
        [Orso](name) has an {excellent|outstanding} overall rating.
        [Orso](name) is an {excellent|outstanding} restaurant.
      4: |
        [Orso](name) is {very good|good} overall.
        [Orso](name) has a {very good|good} overall rating.
        [Orso](name) is a {very good|good} restaurant.
      3: |
        [Orso](name) is {decent|average} overall.
        [Orso](name) has an average overall rating.
        [Orso](name) is a decent restaurant.
      2: |
        [Orso](name) is {mediocre|disappointing} overall.
        [Orso](name) has a {poor|low} overall rating.
        [Orso](name) is a {mediocre|disappointing} restaurant.
      1: |
        [Orso](name) is {terrible|awful|dreadful} overall.
        [Orso](name) has a {terrible|very low} overall rating.
        [Orso](name) is a {terrible|dreadful} restaurant.
    acts:
      request: |
        What overall rating are you looking for?
      better: |
        [Orso](name) has a {better|higher} overall rating than [Luna](overall).
      best: |
        [Orso](name) has the {best|highest} overall rating.

  customer_rating:
    label: customer rating
    aliases: [customer rating]
    better: high
    order: [low = 1 out of 5, 2 out of 5, average = 3 out of 5, 4 out of 5, high = 5 out of 5]
    examples: |
      [Orso](name) has a customer rating of [4 out of 5](customer_rating).
      [Orso](name) is rated [4 out of 5](customer_rating){| by customers}.
    values:
      high: |
        [Orso](name) has a high customer rating.
        [Orso](name) is highly rated.
      average: |
        [Orso](name) has an average customer rating.
        [Orso](name) has average customer ratings.
      low: |
        [Orso](name) has a low customer rating.
        [Orso](name) has low customer ratings.
    acts:
      request: |
        What customer rating are you looking for?
      better: |
        [Orso](name) has a higher customer rating than [Luna](customer_rating).
      best: |
        [Orso](name) has the highest customer rating.

  good_for_meal:
    label: meal
    aliases: [meal]
    examples: |
      [Orso](name) is good for [dinner](good_for_meal).
      [Orso](name) is a good choice for [dinner](good_for_meal).
    values:
      dont_care: |
        [Orso](name) is good for any meal.
    acts:
      request: |
        Which meal {do you have in mind|are you planning}?

  family_friendly:
    kind: boolean
    label: suitability for families
    aliases: [familyFriendly]
    better: high
    values:
      yes: |
        [Orso](name) is {family-friendly|child-friendly}.
        [Orso](name) welcomes families.
        [Orso](name) is suitable for families.
      no: |
        [Orso](name) is not {family-friendly|child-friendly}.
        [Orso](name) is not suitable for families.
    acts:
      request: |
        Are you looking for a family-friendly place?

  kids_allowed:
    kind: boolean
    label: policy on children
    better: high
    values:
      yes: |
        [Orso](name) {allows|welcomes|admits} children.
        [Orso](name) allows kids.
      no: |
        [Orso](name) does not {allow|admit} children.
        [Orso](name) does not allow kids.
      none: |
        I do not know whether [Orso](name) allows children.
    acts:
      request: |
        {Will you be bringing|Are you coming with} children?
      confirm: |
        Does it make [no difference](kids_allowed=dont_care) whether children are allowed?

  phone:
    label: phone number
    aliases: [phone_number, telephone]
    examples: |
      [Orso](name)'s {phone|telephone} number is [01632 960123](phone).
      [Orso](name) can be reached at [01632 960123](phone).
    acts:
      request: |
        What is the phone number?

  postcode:
    label: postcode
    aliases: [postal_code, zip_code]
    examples: |
      [Orso](name)'s postcode is [CB2 1AB](postcode).
    acts:
      request: |
        What is the postcode?

  count:
    kind: number
    label: number of matches
    examples: |
      There are [3](count) matches.
