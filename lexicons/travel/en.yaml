# A travel desk: the acts and slots of MultiWOZ, for restaurants, hotels, attractions, trains,
# taxis and bookings. Wordings stand best first, and those under `domains` serve that domain alone.
# After a change, run: sentplan build lexicons/travel/en.yaml -o lexicons/travel/en.xml

name: travel
language: en
entity: place
entity_words: [place, restaurant, hotel, attraction, train, taxi]

relations:
  domain:
    terms:
      police: police station
      hospital: hospital

  type:
    label: type
    examples: |
      [Orso](name) is a [museum](type).
    acts:
      request: |
        What type of place are you looking for?

  id:
    label: train ID
    aliases: [train_id]
    parent: name
    examples: |
      The train {ID|number} is [TR1234](id).
    acts:
      request: |
        Which train would you like?

  food:
    label: cuisine
    examples: |
      [Orso](name) serves [Italian](food) food.
      [Orso](name) is an [Italian](food) restaurant.
      [Orso](name) offers [Italian](food) cuisine.
    values:
      [seafood, fast food, barbeque, barbecue, pizza, sushi, curry, steak]: |
        [Orso](name) serves {value}.
      [gastropub, steakhouse, bistro]: |
        [Orso](name) is a {value}.
      dont_care: |
        [Orso](name) serves any kind of food.
    acts:
      request: |
        What type of food would you like?
        What kind of food are you looking for?
        Which cuisine do you prefer?

  price:
    label: price range
    aliases: [price_range]
    better: low
    order: [cheap = inexpensive, moderate = moderately priced, expensive]
    examples: |
      [Orso](name) is in the [medium](price) price range.
    values:
      [cheap, expensive]: |
        [Orso](name) is {value}.
        [Orso](name) is in the {value} price range.
      [free, inexpensive, affordable, pricey, cheaper, very cheap, more expensive, less expensive]: |
        [Orso](name) is {value}.
      moderate: |
        [Orso](name) is moderately priced.
        [Orso](name) is in the moderate price range.
      [moderately priced, cheaply priced, expensively priced, reasonably priced]: |
        [Orso](name) is {value}.
      [moderately - priced, moderately-priced, moderately]: |
        [Orso](name) is moderately priced.
      [cheap price range, moderate price range, expensive price range, moderate range]: |
        [Orso](name) is in the {value}.
      dont_care: |
        [Orso](name) is in any price range.
    acts:
      request: |
        Do you have a price range in mind?
        What price range {are you looking for|would you like}?
      better: |
        [Orso](name) is cheaper than [Luna](price).
      best: |
        [Orso](name) is the cheapest.

  stars:
    kind: number
    label: star rating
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
        Do you have a star rating in mind?
      better: |
        [Belmont](name) has more stars than [Carlton](stars).
      best: |
        [Belmont](name) has the most stars.

  address:
    label: address
    aliases: [addr]
    examples: |
      [Orso](name) is located at [12 Mill Lane](address).
      [Orso](name)'s address is [12 Mill Lane](address).
    acts:
      request: |
        What is the address?

  area:
    label: area
    examples: |
      [Orso](name) is in [Soho](area).
      [Orso](name) is located in [Soho](area).
    values:
      ? [north side of town, south side of town, east side of town, west side of town,
         north side, south side, east side, west side]
      : |
        [Orso](name) is {|located }on the {value}.
      [in town, downtown, nearby]: |
        [Orso](name) is {value}.
      dont_care: |
        [Orso](name) is in any part of town.
    terms:
      ? [centre, center, north, south, east, west, city centre, city center, town centre,
         town center, centre of town, center of town, centre of the city, center of the city,
         centre of Cambridge, center of Cambridge, centre area, center area, north area,
         south area, east area, west area, north part of town, south part of town,
         east part of town, west part of town, centre part of town, north end of town,
         south end of town, east end of town, west end of town, north end, south end, east end,
         west end, north of town, south of town, east of town, west of town, same area, city, area,
         Centre, Center, North, South, East, West, City Centre, City centre, Centre area,
         Centre of town, North area, South area, East area, West area, North side, South side,
         East side, West side, North part of town, South part of town, East part of town,
         West part of town]
      : {definite: yes}
    acts:
      request: |
        Is there a particular area of town that you are interested in?
        What part of town would you like?
        Which area do you prefer?

  internet:
    kind: boolean
    label: Wi-Fi
    aliases: [wifi]
    better: high
    values:
      yes: |
        [Belmont](name) {has|offers} free wifi.
        [Belmont](name) has free internet.
      no: |
        [Belmont](name) does not {have|offer} free wifi.
    acts:
      request: |
        Do you need {free wifi|internet access}?

  parking:
    kind: boolean
    label: parking
    better: high
    values:
      yes: |
        [Belmont](name) {has|offers} free parking.
      no: |
        [Belmont](name) does not {have|offer} free parking.
    acts:
      request: |
        Do you need {free parking|parking}?

  fee:
    label: entrance fee
    aliases: [entrance_fee]
    examples: |
      [Orso](name) has an entrance fee of [5 pounds](fee).
      [Orso](name) charges [5 pounds](fee) for admission.
      The entrance fee is [5 pounds](fee).
    values:
      [free, free to enter]: |
        [Orso](name) is free to enter.
        [Orso](name) has free admission.
      [no entrance fee, no fee, no admission fee, free admission, free entrance, free entry]: |
        [Orso](name) has {value}.
      [unknown, not listed, not known, not available]: |
        The entrance fee is {value}.
      "?": |
        The entrance fee is not listed.
    acts:
      request: |
        How much would you like to pay for admission?

  open:
    label: opening hours
    aliases: [open_hours, opening_hours]
    examples: |
      The opening hours are [9 to 5](open).
    acts:
      request: |
        When would you like to visit?

  depart:
    label: place of departure
    aliases: [departure]
    examples: |
      [TR1234](name) leaves [Ely](depart).
      [TR1234](name) departs from [Ely](depart).
    acts:
      request: |
        Where will you be {departing|leaving} from?

  day:
    label: day
    aliases: [book_day]
    examples: |
      The booking is for [Monday](day).
    terms:
      monday: Monday
      tuesday: Tuesday
      wednesday: Wednesday
      thursday: Thursday
      friday: Friday
      saturday: Saturday
      sunday: Sunday
    acts:
      request: |
        What day would you like?
      offer_booking: |
        Shall I book [Orso](name) on [Monday](day)?
      booked: |
        I have booked [Orso](name) on [Monday](day).
      no_booking: |
        Unfortunately, I could not book [Orso](name) on [Monday](day).

  leave:
    label: departure time
    aliases: [leave_at]
    examples: |
      [TR1234](name) {leaves|departs} at [9:15](leave).
    values:
      ? [every hour, every two hours, every 2 hours, hourly, every other hour, throughout the day,
         all day, every hour on the hour]
      : |
        [TR1234](name) leaves {value}.
      dont_care: |
        [TR1234](name) leaves at any time.
    acts:
      request: |
        What time would you like to leave?
        When would you like to {leave|depart}?

  dest:
    label: destination
    aliases: [destination]
    examples: |
      [TR1234](name) arrives in [Ely](dest).
      [TR1234](name) goes to [Ely](dest).
    acts:
      request: |
        What is your destination?
        Where {would you like to go|are you going}?

  arrive:
    label: arrival time
    aliases: [arrive_by]
    examples: |
      [TR1234](name) arrives {at|by} [10:15](arrive).
    values:
      [every hour, every two hours, hourly, throughout the day]: |
        [TR1234](name) arrives {value}.
      dont_care: |
        [TR1234](name) arrives at any time.
    acts:
      request: |
        What time would you like to arrive{| by}?
        When would you like to arrive?

  time:
    label: time
    aliases: [duration, book_time]
    examples: |
      The booking is at [18:30](time).
    acts:
      request: |
        What time would you like?
      offer_booking: |
        Shall I book [Orso](name) at [18:30](time)?
      booked: |
        I have booked [Orso](name) at [18:30](time).
      no_booking: |
        Unfortunately, I could not book [Orso](name) at [18:30](time).

  ticket:
    label: fare
    better: low
    examples: |
      The price is [10 pounds](ticket).
      A ticket costs [10 pounds](ticket).
    acts:
      request: |
        How much would you like to pay?

  people:
    kind: number
    label: number of people
    aliases: [book_people]
    examples: |
      The booking is for [4](people) people.
    acts:
      request: |
        How many people {will be in your party|are coming}?
      offer_booking: |
        Shall I book [Orso](name) for [4](people) people?
      booked: |
        I have booked [Orso](name) for [4](people) people.
      no_booking: |
        Unfortunately, I could not book [Orso](name) for [4](people) people.

  stay:
    kind: number
    label: number of nights
    aliases: [book_stay, nights]
    examples: |
      The booking is for [3](stay) nights.
    acts:
      request: |
        How many nights will you be staying?
        How long would you like to stay?
      offer_booking: |
        Shall I book [Orso](name) for [3](stay) nights?
      booked: |
        I have booked [Orso](name) for [3](stay) nights.
      no_booking: |
        Unfortunately, I could not book [Orso](name) for [3](stay) nights.

  car:
    label: car
    aliases: [car_type, taxi_types]
    examples: |
      The car is a [red Skoda](car).
    acts:
      request: |
        What kind of car would you like?

  department:
    label: department
    examples: |
      The department is [cardiology](department).
    acts:
      request: |
        Which department do you need?

  phone:
    label: phone number
    aliases: [phone_number, taxi_phone]
    examples: |
      [Orso](name)'s phone number is [01632 960123](phone).
    acts:
      request: |
        What is the phone number?

  postcode:
    label: postcode
    aliases: [post]
    examples: |
      [Orso](name)'s postcode is [CB2 1AB](postcode).
    acts:
      request: |
        What is the postcode?

  ref:
    label: reference number
    aliases: [reference]
    examples: |
      {Your|The} reference number is [AB12CD34](ref).
    acts:
      request: |
        What is your reference number?

  count:
    kind: number
    label: number of choices
    aliases: [choice]
    examples: |
      There are [3](count) options.
    terms:
      a number: a number of
      a lot: a lot of
      a couple: a couple of
      a variety: a variety of
      lots: lots of
      plenty: plenty of
      [both, Both]: two

  name:
    acts:
      request: |
        Do you have a particular place in mind?
        What is the name of the place?

acts:
  greet:
    - I am happy to help.
    - {text: Hello., fixed: yes}
  welcome:
    - You are welcome.
    - {text: "My pleasure.", fixed: yes}
  goodbye:
    - Thank you for using our service. Have a great day.
    - {text: "Thank you, and goodbye.", fixed: yes}
  anything_more: |
    Is there anything else I can help you with{| today}?
    Can I help you with anything else?
  no_booking: |
    Unfortunately, the booking was unsuccessful.
    Unfortunately, I could not book [Orso](name).
  offer_booking: |
    Would you like me to make a reservation?
    Would you like me to book it for you?
    Would you like me to book [Orso](name) for you?
  booked: |
    Your booking was successful.
    I have booked [Orso](name) for you.
  recommend: |
    I {would |}recommend [Orso](name).
    I would recommend a place.
  no_match: |
    Unfortunately, there are no places.
    Unfortunately, I could not find any places.
    Unfortunately, nothing matches your request.
  select: |
    Would you prefer a place?
    Which one would you prefer?
  request: |
    What [day](day=?) and [time](time=?) would you like?
    What [day](day=?) would you like to arrive, and for [how many nights](stay=?)?
    [How many people](people=?) will be staying, and for [how many nights](stay=?)?
    Could you give me the [day](day=?), the [time](time=?) and the [number of people](people=?)?
    Could you give me the [day](day=?) and the [number of people](people=?)?
    Could you give me the [time](time=?) and the [number of people](people=?)?
    Could you give me the [day](day=?), the [number of people](people=?) and the [number of nights](stay=?)?
    Do you have a particular [area](area=?) or [price range](price=?) in mind?
    Do you have a particular [area](area=?) or [type of food](food=?) in mind?
    Do you have a particular [type of food](food=?) or [price range](price=?) in mind?
    Do you have a particular [type](type=?) or [area](area=?) in mind?
    Do you have a particular [area](area=?), [price range](price=?) or [type of food](food=?) in mind?
    Do you need [parking](parking=?) or [internet access](internet=?)?
    What are your [departure point](depart=?) and [destination](dest=?)?
    What time would you like to [leave](leave=?) or [arrive](arrive=?)?
    What [day](day=?) and [time](leave=?) would you like to leave?
    What [day](day=?) and [time](arrive=?) would you like to arrive?
    [Where](depart=?) and [when](leave=?) would you like to start your journey?

domains:
  train:
    relations:
      day:
        examples: |
          [TR1234](name) {leaves|departs} on [Monday](day).
        acts:
          request: |
            What day would you like to travel?
          offer_booking: |
            Shall I book [TR1234](name) for [Monday](day)?
          booked: |
            I have booked [TR1234](name) for [Monday](day).
      price: |
        The price is [10 pounds](price).
      time:
        examples: |
          The travel time is [50 minutes](time).
          [TR1234](name) takes [50 minutes](time).
      people:
        acts:
          request: |
            How many tickets {do you need|would you like}?
          offer_booking: |
            Shall I book [4](people) tickets?
          booked: |
            I have booked [4](people) tickets.
            I have booked [4](people) tickets on [TR1234](name).
      ticket:
        acts:
          booked: |
            Your booking was successful, and the total fee is [10 pounds](ticket).
    acts:
      offer_booking: |
        Would you like me to book it for you?
        Would you like me to book [TR1234](name) for you?

  taxi:
    relations:
      car: |
        I have booked a [red Skoda](car) for you.
      type: |
        The car is a [red Skoda](type).
      phone: |
        The contact number is [07700 900123](phone).
      depart: |
        [Cabco](name) will pick you up from [Orso](depart).
      leave: |
        [Cabco](name) will pick you up at [9:15](leave).
      dest: |
        [Cabco](name) will take you to [Luna](dest).
      arrive: |
        [Cabco](name) will arrive by [10:15](arrive).

  restaurant:
    acts:
      offer_booking: |
        Would you like me to book a table{| at [Orso](name)}?

  hotel:
    acts:
      offer_booking: |
        Would you like me to book a room{| at [Belmont](name)}?
    relations:
      area:
        acts:
          request: |
            What area of town would you like to stay in?
            Which area do you prefer?
      type:
        acts:
          request: |
            Would you prefer a hotel or a guesthouse?

  attraction:
    relations:
      type:
        values:
          [architecture, entertainment]: |
            [Orso](name) is an {value} attraction.
          [boat, boating, sports, multiple sports]: |
            [Orso](name) is a {value} attraction.
        acts:
          request: |
            What type of attraction are you {looking for|interested in}?
