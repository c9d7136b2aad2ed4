# Common properties of people, places, organisations, works and products. The lexicon is open:
# a relation that is not listed here is worded from its name.
name: general
language: en
open: true
relations:
  # What a thing is. Where nothing else decides, relations are said in the order of this file.
  type:
    aliases: [instanceOf]
    examples: |
      [Acme](name) is a [company](type).
  # People: life
  birthPlace:
    aliases: [placeOfBirth, bornIn]
    examples: |
      [Ada Lovelace](name) was born in [London](birthPlace).
  birthDate:
    aliases: [dateOfBirth, bornOn, born]
    examples: |
      [Ada Lovelace](name) was born on [10 December 1815](birthDate).
  birthYear:
    aliases: [yearOfBirth]
    examples: |
      [Ada Lovelace](name) was born in [1815](birthYear).
  birthName:
    examples: |
      [Ada Lovelace](name) was born as [Augusta Byron](birthName).
      [Ada Lovelace](name)'s birth name is [Augusta Byron](birthName).
  deathPlace:
    aliases: [placeOfDeath, diedIn]
    examples: |
      [Ada Lovelace](name) died in [London](deathPlace).
  deathDate:
    aliases: [dateOfDeath, diedOn, died]
    examples: |
      [Ada Lovelace](name) died on [27 November 1852](deathDate).
  deathYear:
    aliases: [yearOfDeath]
    examples: |
      [Ada Lovelace](name) died in [1852](deathYear).
  deathCause:
    aliases: [causeOfDeath]
    examples: |
      [Ada Lovelace](name) died of [cancer](deathCause).
      [Ada Lovelace](name) died from [cancer](deathCause).
  restingPlace:
    aliases: [burialPlace, placeOfBurial]
    examples: |
      [Ada Lovelace](name) is buried in [Hucknall](restingPlace).
  residence:
    aliases: [livesIn]
    examples: |
      [Ada Lovelace](name) lives in [London](residence).
      [Ada Lovelace](name) resides in [London](residence).
  hometown:
    aliases: [origin]
    examples: |
      [Ada Lovelace](name) is from [London](hometown).
      [Ada Lovelace](name) comes from [London](hometown).
  stateOfOrigin:
    examples: |
      [Ada Lovelace](name) is from [England](stateOfOrigin).
      [Ada Lovelace](name) comes from [England](stateOfOrigin).
  nationality:
    examples: |
      [Ada Lovelace](name) is a national of [England](nationality).
      [Ada Lovelace](name)'s nationality is [England](nationality).
  citizenship:
    aliases: [countryOfCitizenship]
    examples: |
      [Ada Lovelace](name) is a citizen of [England](citizenship).
      [Ada Lovelace](name) has citizenship in [England](citizenship).
  nationality@adjective:
    examples: |
      [Ada Lovelace](name) is [English](nationality@adjective).
      [Ada Lovelace](name)'s nationality is [English](nationality@adjective).
  ethnicity:
    examples: |
      [Ada Lovelace](name)'s ethnicity is [Welsh](ethnicity).
  religion:
    examples: |
      [Ada Lovelace](name)'s religion is [Buddhism](religion).
      The religion of [Ada Lovelace](name) is [Buddhism](religion).
  spouse:
    aliases: [marriedTo, husband, wife]
    examples: |
      [Ada Lovelace](name) is married to [William King](spouse).
      [Ada Lovelace](name)'s spouse is [William King](spouse).
  partner:
    examples: |
      [Ada Lovelace](name)'s partner is [William King](partner).
  child:
    aliases: [children]
    examples: |
      [Ada Lovelace](name) is a parent of [Ralph King](child).
      [Ralph King](child) is a child of [Ada Lovelace](name).
  parent:
    aliases: [parents]
    examples: |
      [Ada Lovelace](name) is a child of [Anne Milbanke](parent).
      [Anne Milbanke](parent) is a parent of [Ada Lovelace](name).
  father:
    examples: |
      [Ada Lovelace](name)'s father is [George Byron](father).
  mother:
    examples: |
      [Ada Lovelace](name)'s mother is [Anne Milbanke](mother).
  sibling:
    aliases: [brother, sister]
    examples: |
      [Ada Lovelace](name) is a sibling of [Allegra Byron](sibling).
  relative:
    aliases: [relation]
    examples: |
      [Ada Lovelace](name) is related to [Allegra Byron](relative).
  age:
    examples: |
      [Ada Lovelace](name) is [36](age) years old.
  nickname:
    examples: |
      [Ada Lovelace](name) is nicknamed [Ada](nickname).
      [Ada Lovelace](name) has the nickname [Ada](nickname).
      [Ada Lovelace](name)'s nickname is [Ada](nickname).
  alternativeName:
    aliases: [alias, alsoKnownAs, otherName, pseudonym]
    examples: |
      [Ada Lovelace](name) is also known as [Ada King](alternativeName).
      Another name for [Ada Lovelace](name) is [Ada King](alternativeName).
  fullName:
    examples: |
      The full name of [Ada Lovelace](name) is [Augusta Ada King](fullName).
      [Ada Lovelace](name)'s full name is [Augusta Ada King](fullName).
  # People: work
  occupation:
    aliases: [profession, job]
    examples: |
      [Ada Lovelace](name) is a [writer](occupation).
      [Ada Lovelace](name) works as a [writer](occupation).
      [Ada Lovelace](name) worked as a [writer](occupation).
  knownFor:
    examples: |
      [Ada Lovelace](name) is known for [computing](knownFor).
  almaMater:
    aliases: [education, educatedAt]
    examples: |
      [Ada Lovelace](name) studied at [Harvard](almaMater).
      [Ada Lovelace](name) graduated from [Harvard](almaMater).
      [Ada Lovelace](name) attended [Harvard](almaMater).
  college:
    aliases: [school, highSchool, university]
    examples: |
      [Ada Lovelace](name) attended [Harvard](college).
      [Ada Lovelace](name) went to [Harvard](college).
  training:
    examples: |
      [Ada Lovelace](name) trained at [Harvard](training).
      [Ada Lovelace](name) was trained at [Harvard](training).
  professionalField:
    aliases: [field, fields, fieldOfWork]
    examples: |
      [Ada Lovelace](name) works in the field of [mathematics](professionalField).
      [Ada Lovelace](name)'s professional field is [mathematics](professionalField).
  employer:
    aliases: [worksFor]
    examples: |
      [Ada Lovelace](name) works for [Siemens](employer).
      [Ada Lovelace](name) is employed by [Siemens](employer).
  workInstitution:
    aliases: [workplace, workplaces, institution]
    examples: |
      [Ada Lovelace](name) worked at [Harvard](workInstitution).
  doctoralAdvisor:
    examples: |
      [Ada Lovelace](name)'s doctoral advisor was [Mary Somerville](doctoralAdvisor).
      [Mary Somerville](doctoralAdvisor) was the doctoral advisor of [Ada Lovelace](name).
  academicAdvisor:
    examples: |
      [Ada Lovelace](name)'s academic advisor was [Mary Somerville](academicAdvisor).
  doctoralStudent:
    examples: |
      [Mary Somerville](doctoralStudent) was a doctoral student of [Ada Lovelace](name).
  notableStudent:
    examples: |
      [Mary Somerville](notableStudent) was a notable student of [Ada Lovelace](name).
  influencedBy:
    aliases: [influences]
    examples: |
      [Ada Lovelace](name) was influenced by [Charles Babbage](influencedBy).
  influenced:
    examples: |
      [Ada Lovelace](name) influenced [Alan Turing](influenced).
  award:
    aliases: [awardReceived]
    examples: |
      [Ada Lovelace](name) was awarded [the Copley Medal](award).
      [Ada Lovelace](name) won [the Copley Medal](award).
      [Ada Lovelace](name) received [the Copley Medal](award).
  notableWork:
    examples: |
      [Ada Lovelace](name) is known for [Middlemarch](notableWork).
      [Middlemarch](notableWork) is a notable work of [Ada Lovelace](name).
  mainInterest:
    examples: |
      [Ada Lovelace](name)'s main interest is [logic](mainInterest).
  movement:
    examples: |
      [Ada Lovelace](name) belongs to the [Romanticism](movement) movement.
  memberOf:
    examples: |
      [Ada Lovelace](name) is a member of [the Royal Society](memberOf).
  party:
    aliases: [politicalParty]
    examples: |
      [Ada Lovelace](name) is a member of [the Liberal Party](party).
      [Ada Lovelace](name) belongs to [the Liberal Party](party).
  office:
    aliases: [positionHeld]
    examples: |
      [Ada Lovelace](name) served as [Chancellor](office).
      [Ada Lovelace](name) held the office of [Chancellor](office).
  title:
    examples: |
      [Ada Lovelace](name) holds the title of [Countess](title).
  successor:
    aliases: [succeededBy]
    examples: |
      [Ada Lovelace](name) was succeeded by [Mary Somerville](successor).
      The successor of [Ada Lovelace](name) is [Mary Somerville](successor).
  predecessor:
    examples: |
      [Ada Lovelace](name) was preceded by [Mary Somerville](predecessor).
      The predecessor of [Ada Lovelace](name) is [Mary Somerville](predecessor).
  activeYearsStartYear:
    examples: |
      [Ada Lovelace](name) became active in [1833](activeYearsStartYear).
      [Ada Lovelace](name) has been active since [1833](activeYearsStartYear).
  activeYearsEndYear:
    examples: |
      [Ada Lovelace](name) stopped being active in [1850](activeYearsEndYear).
      [Ada Lovelace](name)'s career ended in [1850](activeYearsEndYear).
  activeYearsStartDate:
    examples: |
      [Ada Lovelace](name) became active on [5 June 1833](activeYearsStartDate).
      [Ada Lovelace](name)'s career began on [5 June 1833](activeYearsStartDate).
  activeYearsEndDate:
    examples: |
      [Ada Lovelace](name)'s career ended on [5 June 1850](activeYearsEndDate).
  termStart:
    examples: |
      [Ada Lovelace](name) took office on [5 June 1833](termStart).
  termEnd:
    examples: |
      [Ada Lovelace](name) left office on [5 June 1850](termEnd).
  retirementDate:
    aliases: [dateOfRetirement]
    examples: |
      [Ada Lovelace](name) retired on [5 June 1850](retirementDate).
  militaryBranch:
    aliases: [serviceBranch]
    examples: |
      [Ada Lovelace](name) served in [the Royal Navy](militaryBranch).
  militaryRank:
    aliases: [rank]
    examples: |
      [Ada Lovelace](name) holds the rank of [Captain](militaryRank).
  battle:
    aliases: [conflict]
    examples: |
      [Ada Lovelace](name) fought in [the Crimean War](battle).
      [Ada Lovelace](name) was involved in [the Crimean War](battle).
  commander:
    examples: |
      [Mary Somerville](commander) was a commander in [Ada Lovelace](name).
  mission:
    examples: |
      [Ada Lovelace](name) was a crew member of [Apollo 12](mission).
  timeInSpace:
    examples: |
      [Ada Lovelace](name) spent [300 minutes](timeInSpace) in space.
  netWorth:
    examples: |
      [Ada Lovelace](name) has a net worth of [900 dollars](netWorth).
  # Sport
  club:
    aliases: [team, memberOfSportsTeam]
    examples: |
      [Maria Silva](name) plays for [Benfica](club).
      [Maria Silva](name) has played for [Benfica](club).
  currentclub:
    aliases: [currentTeam]
    examples: |
      [Maria Silva](name) currently plays for [Benfica](currentclub).
      [Maria Silva](name)'s current club is [Benfica](currentclub).
  formerTeam:
    examples: |
      [Maria Silva](name) used to play for [Benfica](formerTeam).
      [Maria Silva](name) formerly played for [Benfica](formerTeam).
  youthclub:
    examples: |
      [Maria Silva](name) played for the youth club [Benfica](youthclub).
      [Maria Silva](name)'s youth club was [Benfica](youthclub).
  debutTeam:
    examples: |
      [Maria Silva](name) debuted with [Benfica](debutTeam).
  nationalTeam:
    examples: |
      [Maria Silva](name) plays for the national team of [Portugal](nationalTeam).
  position:
    examples: |
      [Maria Silva](name)'s position is [Goalkeeper](position).
  playerNumber:
    aliases: [shirtNumber]
    examples: |
      [Maria Silva](name)'s player number is [7](playerNumber).
  draftTeam:
    examples: |
      [Maria Silva](name) was drafted by [Benfica](draftTeam).
  draftYear:
    examples: |
      [Maria Silva](name) was drafted in [2011](draftYear).
  league:
    examples: |
      [Benfica](name) plays in [the Premier League](league).
      [Benfica](name) competes in [the Premier League](league).
  ground:
    aliases: [homeGround, stadium, homeStadium]
    examples: |
      [Benfica](name)'s ground is [Wembley](ground).
      [Benfica](name) plays at [Wembley](ground).
  manager:
    examples: |
      [Benfica](name) is managed by [Maria Silva](manager).
      The manager of [Benfica](name) is [Maria Silva](manager).
  coach:
    aliases: [headCoach]
    examples: |
      [Benfica](name) is coached by [Maria Silva](coach).
      The coach of [Benfica](name) is [Maria Silva](coach).
  captain:
    examples: |
      [Benfica](name) is captained by [Maria Silva](captain).
  season:
    examples: |
      [Benfica](name) played in the [2014](season) season.
  champions:
    aliases: [champion]
    examples: |
      The champions of [Benfica](name) are [Porto](champions).
  sport:
    examples: |
      [Benfica](name)'s sport is [football](sport).
  # Works: who made them
  director:
    aliases: [directedBy]
    examples: |
      [Vertigo](name) was directed by [Alfred Hitchcock](director).
      The director of [Vertigo](name) is [Alfred Hitchcock](director).
      [Alfred Hitchcock](director) directed [Vertigo](name).
  artist:
    aliases: [performer]
    examples: |
      [Imagine](name) is by [John Lennon](artist).
      [Imagine](name) was performed by [John Lennon](artist).
      [Imagine](name) was recorded by [John Lennon](artist).
  # Books and other works
  author:
    aliases: [writtenBy]
    examples: |
      [Middlemarch](name) was written by [George Eliot](author).
      The author of [Middlemarch](name) is [George Eliot](author).
  writer:
    examples: |
      [Middlemarch](name) was written by [George Eliot](writer).
      [George Eliot](writer) wrote [Middlemarch](name).
  creator:
    aliases: [createdBy]
    examples: |
      [Middlemarch](name) was created by [George Eliot](creator).
      The creator of [Middlemarch](name) is [George Eliot](creator).
  illustrator:
    examples: |
      [Middlemarch](name) was illustrated by [Maria Silva](illustrator).
  translator:
    examples: |
      [Middlemarch](name) was translated by [Maria Silva](translator).
  coverArtist:
    examples: |
      The cover of [Middlemarch](name) was designed by [Maria Silva](coverArtist).
  editor:
    examples: |
      [Middlemarch](name) is edited by [Maria Silva](editor).
      The editor of [Middlemarch](name) is [Maria Silva](editor).
  publisher:
    aliases: [publishedBy]
    examples: |
      [Middlemarch](name) is published by [Penguin](publisher).
      [Middlemarch](name) was published by [Penguin](publisher).
  publicationDate:
    examples: |
      [Middlemarch](name) was published on [5 June 1871](publicationDate).
  firstPublicationYear:
    examples: |
      [Middlemarch](name) was first published in [1871](firstPublicationYear).
  numberOfPages:
    aliases: [pages]
    examples: |
      [Middlemarch](name) has [880](numberOfPages) pages.
      [Middlemarch](name) is [880](numberOfPages) pages long.
  mediaType:
    examples: |
      [Middlemarch](name) is available in [print](mediaType).
  genre:
    examples: |
      The genre of [Middlemarch](name) is [realism](genre).
      [Middlemarch](name)'s genre is [realism](genre).
      [Middlemarch](name) is in the [realism](genre) genre.
  literaryGenre:
    examples: |
      The literary genre of [Middlemarch](name) is [realism](literaryGenre).
  subject:
    aliases: [mainSubject, topic]
    examples: |
      [Middlemarch](name) is about [marriage](subject).
  academicDiscipline:
    examples: |
      [Middlemarch](name) covers the field of [biology](academicDiscipline).
  series:
    examples: |
      [Middlemarch](name) is part of the [Discworld](series) series.
  basedOn:
    examples: |
      [Middlemarch](name) is based on [Hamlet](basedOn).
  # Films and broadcasts
  starring:
    aliases: [castMember, actor]
    examples: |
      [Vertigo](name) stars [James Stewart](starring).
      [James Stewart](starring) starred in [Vertigo](name).
  producer:
    aliases: [producedBy]
    examples: |
      [Vertigo](name) was produced by [Maria Silva](producer).
      [Maria Silva](producer) produced [Vertigo](name).
      The producer of [Vertigo](name) is [Maria Silva](producer).
  executiveProducer:
    examples: |
      The executive producer of [Vertigo](name) is [Maria Silva](executiveProducer).
  screenwriter:
    aliases: [screenplay]
    examples: |
      The screenplay of [Vertigo](name) was written by [Maria Silva](screenwriter).
  musicComposer:
    aliases: [music, musicBy]
    examples: |
      The music for [Vertigo](name) was composed by [Bernard Herrmann](musicComposer).
      [Bernard Herrmann](musicComposer) composed the music for [Vertigo](name).
      [Vertigo](name) has music composed by [Bernard Herrmann](musicComposer).
  cinematography:
    aliases: [cinematographer]
    examples: |
      [Robert Burks](cinematography) was the cinematographer for [Vertigo](name).
      The cinematography for [Vertigo](name) was done by [Robert Burks](cinematography).
      [Vertigo](name) has cinematography by [Robert Burks](cinematography).
  editing:
    aliases: [filmEditor]
    examples: |
      [Vertigo](name) was edited by [George Tomasini](editing).
      The editor of [Vertigo](name) is [George Tomasini](editing).
  narrator:
    examples: |
      [Vertigo](name) is narrated by [Maria Silva](narrator).
  presenter:
    aliases: [host]
    examples: |
      [Vertigo](name) is hosted by [Maria Silva](presenter).
  voice:
    examples: |
      [Vertigo](name) is voiced by [Maria Silva](voice).
  distributor:
    aliases: [distributedBy, distributingCompany]
    examples: |
      [Vertigo](name) was distributed by [Paramount](distributor).
      [Vertigo](name) is distributed by [Paramount](distributor).
  productionCompany:
    aliases: [studio]
    examples: |
      [Vertigo](name) was produced by [Paramount](productionCompany).
  budget:
    examples: |
      [Vertigo](name) had a budget of [900 dollars](budget).
      The budget of [Vertigo](name) was [900 dollars](budget).
  gross:
    aliases: [boxOffice]
    examples: |
      [Vertigo](name) grossed [900 dollars](gross).
  runtime:
    aliases: [duration, runningTime]
    examples: |
      [Vertigo](name) has a runtime of [128 minutes](runtime).
      The runtime of [Vertigo](name) is [128 minutes](runtime).
  releaseDate:
    aliases: [released]
    examples: |
      [Vertigo](name) was released on [9 May 1958](releaseDate).
  releaseYear:
    examples: |
      [Vertigo](name) was released in [1958](releaseYear).
  imdbId:
    examples: |
      The IMDb ID of [Vertigo](name) is [0052357](imdbId).
      [Vertigo](name) has the IMDb ID [0052357](imdbId).
  broadcastedBy:
    aliases: [network, channel, broadcaster]
    examples: |
      [Vertigo](name) was broadcast by [NBC](broadcastedBy).
  firstAired:
    examples: |
      [Vertigo](name) first aired on [9 May 1958](firstAired).
  lastAired:
    examples: |
      [Vertigo](name) last aired on [9 May 1960](lastAired).
  numberOfEpisodes:
    examples: |
      [Vertigo](name) has [20](numberOfEpisodes) episodes.
  numberOfSeasons:
    examples: |
      [Vertigo](name) has [3](numberOfSeasons) seasons.
  # Music
  musicalArtist:
    examples: |
      [Imagine](name) was performed by [John Lennon](musicalArtist).
      [Imagine](name) is by [John Lennon](musicalArtist).
  musicalBand:
    examples: |
      [Imagine](name) was performed by the band [Queen](musicalBand).
      [Imagine](name) was performed by [Queen](musicalBand).
  composer:
    aliases: [composedBy]
    examples: |
      [Imagine](name) was composed by [John Lennon](composer).
  lyricist:
    aliases: [lyrics]
    examples: |
      The lyrics of [Imagine](name) were written by [John Lennon](lyricist).
  album:
    examples: |
      [Imagine](name) is on the album [Milestones](album).
      [Imagine](name) appears on the album [Milestones](album).
  recordLabel:
    aliases: [label]
    examples: |
      [Imagine](name)'s record label is [Apple Records](recordLabel).
      The record label of [Imagine](name) is [Apple Records](recordLabel).
  recordedIn:
    examples: |
      [Imagine](name) was recorded in [London](recordedIn).
  recordDate:
    examples: |
      [Imagine](name) was recorded on [27 May 1971](recordDate).
  format:
    examples: |
      [Imagine](name) was released on [vinyl](format).
      [Imagine](name) is available on [vinyl](format).
  certification:
    examples: |
      [Imagine](name) was certified by [Gold](certification).
      [Imagine](name)'s certification is [Gold](certification).
  bandMember:
    examples: |
      [Dave Grohl](bandMember) is a member of [Nirvana](name).
  formerBandMember:
    examples: |
      [Dave Grohl](formerBandMember) is a former member of [Nirvana](name).
  associatedBand:
    aliases: [associatedMusicalArtist, associatedAct, associatedBand/associatedMusicalArtist]
    examples: |
      [Nirvana](name) is associated with [Queen](associatedBand).
  instrument:
    examples: |
      [Nirvana](name) plays the [guitar](instrument).
  stylisticOrigin:
    examples: |
      [Jazz](name) has its stylistic origins in [blues](stylisticOrigin).
      [Jazz](name) originated from [blues](stylisticOrigin).
  derivative:
    examples: |
      [Funk](derivative) is derived from [Jazz](name).
      [Funk](derivative) is a derivative of [Jazz](name).
  musicSubgenre:
    aliases: [subgenre]
    examples: |
      [Bebop](musicSubgenre) is a subgenre of [Jazz](name).
  musicFusionGenre:
    examples: |
      [Afrobeat](musicFusionGenre) is a fusion genre of [Jazz](name).
  # Works: their place among others
  isbn:
    aliases: [isbnNumber]
    examples: |
      The ISBN of [Middlemarch](name) is [0141439548](isbn).
      [Middlemarch](name) has the ISBN number [0141439548](isbn).
  issn:
    aliases: [issnNumber]
    examples: |
      The ISSN of [Middlemarch](name) is [00280836](issn).
      [Middlemarch](name) has the ISSN number [00280836](issn).
  precededBy:
    aliases: [previousWork, follows]
    examples: |
      [Middlemarch](name) was preceded by [Romola](precededBy).
      [Middlemarch](name) came after [Romola](precededBy).
  followedBy:
    aliases: [subsequentWork]
    examples: |
      [Middlemarch](name) was followed by [Romola](followedBy).
  abbreviation:
    examples: |
      [Middlemarch](name) is abbreviated as [MM](abbreviation).
      The abbreviation of [Middlemarch](name) is [MM](abbreviation).
  character:
    aliases: [characters]
    examples: |
      [Dorothea](character) is a character in [Middlemarch](name).
  museum:
    aliases: [collection]
    examples: |
      [Middlemarch](name) is held in [the Louvre](museum).
  # Places
  country:
    examples: |
      [Lisbon](name) is in [Portugal](country).
      [Lisbon](name) is located in [Portugal](country).
  location:
    aliases: [locatedIn, place]
    examples: |
      [Lisbon](name) is located in [Portugal](location).
      [Lisbon](name) is in [Portugal](location).
  city:
    aliases: [locationCity, town, municipality]
    examples: |
      [Lisbon](name) is located in [Porto](city).
      [Lisbon](name) is in [Porto](city).
  state:
    aliases: [province, county, district, borough]
    examples: |
      [Lisbon](name) is located in [Estremadura](state).
      [Lisbon](name) is in [Estremadura](state).
  region:
    examples: |
      [Lisbon](name) is in the [Estremadura](region) region.
      [Lisbon](name) is located in [Estremadura](region).
  locationCountry:
    examples: |
      [Lisbon](name) is located in [Portugal](locationCountry).
  continent:
    examples: |
      [Lisbon](name) is in [Europe](continent).
  ceremonialCounty:
    examples: |
      [Lisbon](name) is in the ceremonial county of [Kent](ceremonialCounty).
  isPartOf:
    aliases: [partOf]
    examples: |
      [Lisbon](name) is part of [Portugal](isPartOf).
      [Lisbon](name) is a part of [Portugal](isPartOf).
  part:
    aliases: [hasPart]
    examples: |
      [Alfama](part) is part of [Lisbon](name).
      [Lisbon](name) includes [Alfama](part).
  address:
    examples: |
      [Lisbon](name) is located at [12 Main Street](address).
      The address of [Lisbon](name) is [12 Main Street](address).
  postalCode:
    aliases: [postcode, zipCode]
    examples: |
      The postal code of [Lisbon](name) is [1100](postalCode).
      [Lisbon](name) has the postal code [1100](postalCode).
  areaCode:
    examples: |
      The area code of [Lisbon](name) is [213](areaCode).
      [Lisbon](name) has the area code [213](areaCode).
  timeZone:
    examples: |
      [Lisbon](name) is in the [Western European Time](timeZone) time zone.
      The time zone of [Lisbon](name) is [Western European Time](timeZone).
  utcOffset:
    examples: |
      [Lisbon](name) has a UTC offset of [2](utcOffset).
      The UTC offset of [Lisbon](name) is [2](utcOffset).
  gridReference:
    examples: |
      The grid reference of [Lisbon](name) is [TQ3080](gridReference).
  populationTotal:
    aliases: [population, totalPopulation]
    examples: |
      [Lisbon](name) has a population of [545000](populationTotal).
      The population of [Lisbon](name) is [545000](populationTotal).
  populationMetro:
    examples: |
      [Lisbon](name) has a metropolitan population of [2900000](populationMetro).
      The metropolitan population of [Lisbon](name) is [2900000](populationMetro).
  populationUrban:
    examples: |
      [Lisbon](name) has an urban population of [2900000](populationUrban).
  populationDensity:
    examples: |
      [Lisbon](name) has a population density of [5400](populationDensity).
      The population density of [Lisbon](name) is [5400](populationDensity).
  populationMetroDensity:
    examples: |
      [Lisbon](name) has a metropolitan population density of [950](populationMetroDensity).
  areaTotal:
    aliases: [totalArea]
    examples: |
      [Lisbon](name) has a total area of [100 square kilometres](areaTotal).
      The total area of [Lisbon](name) is [100 square kilometres](areaTotal).
  areaOfLand:
    aliases: [areaLand, landArea]
    examples: |
      [Lisbon](name) has a land area of [85 square kilometres](areaOfLand).
  areaOfWater:
    aliases: [areaWater, waterArea]
    examples: |
      [Lisbon](name) has a water area of [15 square kilometres](areaOfWater).
  areaMetro:
    examples: |
      [Lisbon](name) has a metropolitan area of [3000 square kilometres](areaMetro).
  areaUrban:
    examples: |
      [Lisbon](name) has an urban area of [950 square kilometres](areaUrban).
  elevation:
    aliases: [elevationAboveTheSeaLevel, altitude]
    examples: |
      [Lisbon](name) is [20 metres](elevation) above sea level.
      [Lisbon](name) has an elevation of [20 metres](elevation) above sea level.
  elevationAboveTheSeaLevelInMetres:
    examples: |
      [Lisbon](name) is [20](elevationAboveTheSeaLevelInMetres) metres above sea level.
  elevationAboveTheSeaLevelInFeet:
    examples: |
      [Lisbon](name) is [66](elevationAboveTheSeaLevelInFeet) feet above sea level.
  nearestCity:
    examples: |
      The nearest city to [Lisbon](name) is [Porto](nearestCity).
  neighboringMunicipality:
    examples: |
      [Lisbon](name) borders [Oeiras](neighboringMunicipality).
  twinCity:
    aliases: [twinTown, sisterCity]
    examples: |
      [Lisbon](name) is twinned with [Madrid](twinCity).
  mayor:
    examples: |
      The mayor of [Lisbon](name) is [Maria Silva](mayor).
      [Maria Silva](mayor) is the mayor of [Lisbon](name).
  governingBody:
    examples: |
      [Lisbon](name) is governed by [the City Council](governingBody).
  capital:
    aliases: [capitalCity]
    examples: |
      The capital of [Portugal](name) is [Lisbon](capital).
      [Lisbon](capital) is the capital of [Portugal](name).
  largestCity:
    examples: |
      The largest city in [Portugal](name) is [Lisbon](largestCity).
      [Lisbon](largestCity) is the largest city in [Portugal](name).
  countySeat:
    examples: |
      The county seat of [Portugal](name) is [Lisbon](countySeat).
  leader:
    aliases: [leaderName]
    examples: |
      The leader of [Portugal](name) is [Maria Silva](leader).
      [Maria Silva](leader) is the leader of [Portugal](name).
      [Portugal](name) is led by [Maria Silva](leader).
  leaderTitle:
    examples: |
      The leader of [Portugal](name) has the title of [President](leaderTitle).
      [Portugal](name) is led by the [President](leaderTitle).
  leaderParty:
    examples: |
      [Portugal](name) is led by [the Liberal Party](leaderParty).
  governor:
    examples: |
      The governor of [Portugal](name) is [Maria Silva](governor).
  primeMinister:
    examples: |
      The prime minister of [Portugal](name) is [Maria Silva](primeMinister).
  monarch:
    examples: |
      The monarch of [Portugal](name) is [Maria Silva](monarch).
  governmentType:
    aliases: [government]
    examples: |
      The government type of [Portugal](name) is [republic](governmentType).
      [Portugal](name)'s type of government is [republic](governmentType).
  legislature:
    examples: |
      The legislature of [Portugal](name) is [the National Assembly](legislature).
  language:
    examples: |
      The language of [Portugal](name) is [Portuguese](language).
      [Portugal](name)'s language is [Portuguese](language).
  officialLanguage:
    examples: |
      The official language of [Portugal](name) is [Portuguese](officialLanguage).
      [Portuguese](officialLanguage) is the official language of [Portugal](name).
  regionalLanguage:
    examples: |
      [Mirandese](regionalLanguage) is a regional language of [Portugal](name).
  currency:
    examples: |
      The currency of [Portugal](name) is the [Euro](currency).
      [Portugal](name) uses the [Euro](currency).
  demonym:
    examples: |
      The people of [Portugal](name) are called [Portuguese](demonym).
      The demonym for [Portugal](name) is [Portuguese](demonym).
  ethnicGroup:
    examples: |
      [Africans](ethnicGroup) are an ethnic group in [Portugal](name).
      One of the ethnic groups in [Portugal](name) is [Africans](ethnicGroup).
  anthem:
    examples: |
      The anthem of [Portugal](name) is [A Portuguesa](anthem).
  motto:
    examples: |
      The motto of [Portugal](name) is [Unity](motto).
      [Portugal](name) has the motto [Unity](motto).
  longName:
    aliases: [officialName]
    examples: |
      The full name of [Portugal](name) is [the Portuguese Republic](longName).
      [Portugal](name) is officially called [the Portuguese Republic](longName).
  nativeName:
    examples: |
      The native name of [Portugal](name) is [Lusitania](nativeName).
  formerName:
    examples: |
      [Portugal](name) was formerly known as [Lusitania](formerName).
  namedAfter:
    examples: |
      [Portugal](name) is named after [Maria Silva](namedAfter).
  patronSaint:
    examples: |
      The patron saint of [Portugal](name) is [Saint George](patronSaint).
  river:
    examples: |
      [The Tagus](river) flows through [Portugal](name).
  borders:
    aliases: [sharesBorderWith]
    examples: |
      [Portugal](name) borders [Spain](borders).
  spokenIn:
    examples: |
      [Portuguese](name) is spoken in [Brazil](spokenIn).
  languageFamily:
    examples: |
      [Portuguese](name) belongs to the [Romance](languageFamily) language family.
  iso6391Code:
    examples: |
      The ISO 639-1 code of [Portuguese](name) is [PT](iso6391Code).
  iso6392Code:
    examples: |
      The ISO 639-2 code of [Portuguese](name) is [POR](iso6392Code).
  riverMouth:
    aliases: [mouth]
    examples: |
      [Douro](name) flows into [the Atlantic](riverMouth).
  mountainRange:
    examples: |
      [Douro](name) is in [the Alps](mountainRange).
  highestPoint:
    examples: |
      The highest point of [Douro](name) is [Torre](highestPoint).
  # Buildings and transport
  architect:
    examples: |
      [Harbour Tower](name) was designed by [Maria Silva](architect).
      The architect of [Harbour Tower](name) is [Maria Silva](architect).
  architecturalStyle:
    examples: |
      [Harbour Tower](name) was built in the [Gothic](architecturalStyle) style.
      The architectural style of [Harbour Tower](name) is [Gothic](architecturalStyle).
  builder:
    aliases: [builtBy]
    examples: |
      [Harbour Tower](name) was built by [Siemens](builder).
  buildingStartDate:
    aliases: [constructionStartDate]
    examples: |
      Construction of [Harbour Tower](name) began on [5 June 1990](buildingStartDate).
  completionDate:
    examples: |
      [Harbour Tower](name) was completed on [5 June 1995](completionDate).
  yearOfConstruction:
    aliases: [buildYear]
    examples: |
      [Harbour Tower](name) was built in [1995](yearOfConstruction).
  openingDate:
    aliases: [opened]
    examples: |
      [Harbour Tower](name) opened on [5 June 1995](openingDate).
  openingYear:
    examples: |
      [Harbour Tower](name) opened in [1995](openingYear).
  inaugurationDate:
    examples: |
      [Harbour Tower](name) was inaugurated on [5 June 1995](inaugurationDate).
  closingDate:
    examples: |
      [Harbour Tower](name) closed on [5 June 2005](closingDate).
  floorCount:
    aliases: [numberOfFloors]
    examples: |
      [Harbour Tower](name) has [12](floorCount) floors.
  floorArea:
    examples: |
      [Harbour Tower](name) has a floor area of [900 square metres](floorArea).
  bedCount:
    examples: |
      [Harbour Tower](name) has [400](bedCount) beds.
  capacity:
    aliases: [seatingCapacity]
    examples: |
      [Harbour Tower](name) has a capacity of [5000](capacity).
  tenant:
    aliases: [currentTenants]
    examples: |
      [Siemens](tenant) is a tenant of [Harbour Tower](name).
      [Harbour Tower](name) houses [Siemens](tenant).
  material:
    examples: |
      [Harbour Tower](name) is made of [granite](material).
  dedicatedTo:
    examples: |
      [Harbour Tower](name) is dedicated to [Maria Silva](dedicatedTo).
  cost:
    examples: |
      [Harbour Tower](name) cost [900 dollars](cost).
      The cost of [Harbour Tower](name) was [900 dollars](cost).
  cityServed:
    examples: |
      [Harbour Tower](name) serves [Lisbon](cityServed).
      [Harbour Tower](name) serves the city of [Lisbon](cityServed).
  operator:
    aliases: [operatingOrganisation, operatedBy]
    examples: |
      [Harbour Tower](name) is operated by [Siemens](operator).
  runwayLength:
    examples: |
      [Harbour Tower](name) has a runway length of [3500](runwayLength).
      The runway length of [Harbour Tower](name) is [3500](runwayLength).
  runwayName:
    examples: |
      [Harbour Tower](name) has a runway named [North](runwayName).
  hubAirport:
    examples: |
      The hub airport of [Harbour Tower](name) is [Heathrow](hubAirport).
  # Organisations
  founder:
    aliases: [foundedBy]
    examples: |
      [Acme](name) was founded by [Maria Silva](founder).
      The founder of [Acme](name) is [Maria Silva](founder).
  foundingDate:
    aliases: [formationDate, established, founded, inception]
    examples: |
      [Acme](name) was founded on [5 June 1990](foundingDate).
      [Acme](name) was established on [5 June 1990](foundingDate).
  foundingYear:
    aliases: [formationYear]
    examples: |
      [Acme](name) was founded in [1990](foundingYear).
      [Acme](name) was established in [1990](foundingYear).
  foundationPlace:
    aliases: [foundingPlace]
    examples: |
      [Acme](name) was founded in [Lisbon](foundationPlace).
  dissolutionDate:
    aliases: [extinctionDate]
    examples: |
      [Acme](name) was dissolved on [5 June 2005](dissolutionDate).
  dissolutionYear:
    aliases: [extinctionYear]
    examples: |
      [Acme](name) was dissolved in [2005](dissolutionYear).
  headquarter:
    aliases: [headquarters, headquartersLocation]
    examples: |
      [Acme](name) is headquartered in [Lisbon](headquarter).
      [Acme](name) is based in [Lisbon](headquarter).
  industry:
    examples: |
      [Acme](name) is in the [software](industry) industry.
      [Acme](name) operates in the [software](industry) industry.
  product:
    aliases: [products]
    examples: |
      [Acme](name) produces [software](product).
      [Acme](name) makes [software](product).
      [Acme](name)'s products include [software](product).
  service:
    aliases: [services]
    examples: |
      [Acme](name) offers [banking](service).
      [Acme](name) provides [banking](service).
  keyPerson:
    aliases: [keyPeople]
    examples: |
      [Maria Silva](keyPerson) is a key person at [Acme](name).
      A key person at [Acme](name) is [Maria Silva](keyPerson).
  ceo:
    aliases: [chiefExecutiveOfficer]
    examples: |
      The chief executive of [Acme](name) is [Maria Silva](ceo).
  chairman:
    examples: |
      The chairman of [Acme](name) is [Maria Silva](chairman).
      [Maria Silva](chairman) is the chairman of [Acme](name).
  chairperson:
    examples: |
      [Acme](name) is chaired by [Maria Silva](chairperson).
  president:
    examples: |
      The president of [Acme](name) is [Maria Silva](president).
      [Maria Silva](president) is the president of [Acme](name).
  vicePresident:
    examples: |
      The vice president of [Acme](name) is [Maria Silva](vicePresident).
  chancellor:
    examples: |
      The chancellor of [Acme](name) is [Maria Silva](chancellor).
      [Maria Silva](chancellor) is the chancellor of [Acme](name).
  viceChancellor:
    examples: |
      The vice chancellor of [Acme](name) is [Maria Silva](viceChancellor).
      [Maria Silva](viceChancellor) is the vice chancellor of [Acme](name).
  dean:
    examples: |
      The dean of [Acme](name) is [Maria Silva](dean).
  rector:
    examples: |
      The rector of [Acme](name) is [Maria Silva](rector).
  owner:
    aliases: [ownedBy, owningCompany, owningOrganisation]
    examples: |
      [Acme](name) is owned by [Siemens](owner).
      The owner of [Acme](name) is [Siemens](owner).
  parentCompany:
    aliases: [parentOrganisation, parentOrganization]
    examples: |
      The parent company of [Acme](name) is [Siemens](parentCompany).
      [Acme](name) is a subsidiary of [Siemens](parentCompany).
  subsidiary:
    examples: |
      [Siemens](subsidiary) is a subsidiary of [Acme](name).
      [Acme](name) has a subsidiary called [Siemens](subsidiary).
  affiliation:
    aliases: [affiliations]
    examples: |
      [Acme](name) is affiliated with [the Russell Group](affiliation).
  regionServed:
    aliases: [areaServed]
    examples: |
      [Acme](name) serves [Europe](regionServed).
  numberOfEmployees:
    aliases: [employees]
    examples: |
      [Acme](name) has [500](numberOfEmployees) employees.
      [Acme](name) employs [500](numberOfEmployees) people.
  numberOfLocations:
    examples: |
      [Acme](name) has [30](numberOfLocations) locations.
  numberOfMembers:
    examples: |
      [Acme](name) has [500](numberOfMembers) members.
  numberOfStudents:
    examples: |
      [Acme](name) has [9000](numberOfStudents) students.
  numberOfUndergraduateStudents:
    examples: |
      [Acme](name) has [6000](numberOfUndergraduateStudents) undergraduate students.
  numberOfPostgraduateStudents:
    examples: |
      [Acme](name) has [3000](numberOfPostgraduateStudents) postgraduate students.
  numberOfDoctoralStudents:
    examples: |
      [Acme](name) has [900](numberOfDoctoralStudents) doctoral students.
  staff:
    aliases: [numberOfStaff]
    examples: |
      [Acme](name) has [500](staff) staff members.
      [Acme](name) has a staff of [500](staff).
  academicStaffSize:
    aliases: [facultySize]
    examples: |
      [Acme](name) has an academic staff of [500](academicStaffSize).
  campus:
    examples: |
      The campus of [Acme](name) is [Lisbon](campus).
  revenue:
    examples: |
      [Acme](name) has a revenue of [900 dollars](revenue).
      The revenue of [Acme](name) is [900 dollars](revenue).
  netIncome:
    examples: |
      [Acme](name) has a net income of [900 dollars](netIncome).
  operatingIncome:
    examples: |
      [Acme](name) has an operating income of [900 dollars](operatingIncome).
  assets:
    examples: |
      [Acme](name) has assets of [900 dollars](assets).
  endowment:
    examples: |
      [Acme](name) has an endowment of [900 dollars](endowment).
  website:
    aliases: [homepage]
    examples: |
      The website of [Acme](name) is [example.org](website).
  sisterStation:
    examples: |
      [Radio One](sisterStation) is a sister station of [Acme](name).
  broadcastArea:
    examples: |
      [Acme](name) broadcasts in [Europe](broadcastArea).
  # Products
  manufacturer:
    aliases: [madeBy, manufacturedBy]
    examples: |
      [Roadster](name) is made by [Siemens](manufacturer).
      [Roadster](name) is manufactured by [Siemens](manufacturer).
      The manufacturer of [Roadster](name) is [Siemens](manufacturer).
  designer:
    aliases: [designedBy]
    examples: |
      [Roadster](name) was designed by [Maria Silva](designer).
  developer:
    aliases: [developedBy]
    examples: |
      [Roadster](name) was developed by [Siemens](developer).
  inventor:
    aliases: [inventedBy]
    examples: |
      [Roadster](name) was invented by [Maria Silva](inventor).
  brand:
    examples: |
      [Roadster](name)'s brand is [Siemens](brand).
  price:
    examples: |
      [Roadster](name) costs [900 dollars](price).
  countryOrigin:
    aliases: [countryOfOrigin]
    examples: |
      [Roadster](name) comes from [Italy](countryOrigin).
      [Roadster](name) originates from [Italy](countryOrigin).
  assembly:
    examples: |
      [Roadster](name) is assembled in [Turin](assembly).
  productionStartYear:
    examples: |
      [Roadster](name) was first produced in [1958](productionStartYear).
      Production of [Roadster](name) began in [1958](productionStartYear).
  productionEndYear:
    examples: |
      [Roadster](name) was last produced in [1965](productionEndYear).
      Production of [Roadster](name) ended in [1965](productionEndYear).
  engine:
    examples: |
      [Roadster](name) has a [V8](engine) engine.
  transmission:
    examples: |
      [Roadster](name) has a [manual](transmission) transmission.
  bodyStyle:
    examples: |
      [Roadster](name) has a [coupe](bodyStyle) body style.
  topSpeed:
    examples: |
      [Roadster](name) has a top speed of [90](topSpeed).
  length:
    examples: |
      [Roadster](name) has a length of [4 metres](length).
      The length of [Roadster](name) is [4 metres](length).
  width:
    examples: |
      [Roadster](name) has a width of [2 metres](width).
  height:
    examples: |
      [Roadster](name) has a height of [2 metres](height).
      The height of [Roadster](name) is [2 metres](height).
  weight:
    examples: |
      [Roadster](name) weighs [900 kilograms](weight).
  mass:
    examples: |
      [Roadster](name) has a mass of [900 kilograms](mass).
  diameter:
    examples: |
      [Roadster](name) has a diameter of [2 metres](diameter).
  colour:
    aliases: [color]
    examples: |
      The colour of [Roadster](name) is [red](colour).
  operatingSystem:
    examples: |
      [Roadster](name) runs on [Linux](operatingSystem).
  platform:
    aliases: [computingPlatform]
    examples: |
      [Roadster](name) is available on [Linux](platform).
  programmingLanguage:
    examples: |
      [Roadster](name) is written in [Python](programmingLanguage).
  license:
    aliases: [licence]
    examples: |
      [Roadster](name) is licensed under [Apache](license).
  launchDate:
    examples: |
      [Roadster](name) was launched on [5 June 1990](launchDate).
  launchSite:
    examples: |
      [Roadster](name) was launched from [Kourou](launchSite).
  related:
    aliases: [relatedTo]
    examples: |
      [Roadster](name) is related to [Spider](related).
  status:
    examples: |
      The status of [Roadster](name) is [active](status).
  category:
    examples: |
      [Roadster](name) is in the category [Vehicles](category).
  meaning:
    examples: |
      [Roadster](name) means [speed](meaning).
  # Food and nature
  ingredient:
    examples: |
      [Paella](name) contains [rice](ingredient).
      [Rice](ingredient) is an ingredient of [Paella](name).
  mainIngredient:
    examples: |
      The main ingredient of [Paella](name) is [rice](mainIngredient).
      [Paella](name) is made with [rice](mainIngredient).
  course:
    examples: |
      [Paella](name) is a [dessert](course).
  servingTemperature:
    examples: |
      [Paella](name) is served [hot](servingTemperature).
  cuisine:
    examples: |
      [Paella](name) belongs to [Spanish](cuisine) cuisine.
  family:
    examples: |
      [Paella](name) belongs to the [Poaceae](family) family.
  genus:
    examples: |
      [Paella](name) belongs to the genus [Oryza](genus).
  order:
    examples: |
      [Paella](name) belongs to the order [Poales](order).
  conservationStatus:
    examples: |
      The conservation status of [Paella](name) is [endangered](conservationStatus).
  discoverer:
    aliases: [discoveredBy]
    examples: |
      [Ceres](name) was discovered by [Giuseppe Piazzi](discoverer).
  discovered:
    aliases: [discoveryDate]
    examples: |
      [Ceres](name) was discovered on [1 January 1801](discovered).
  orbitalPeriod:
    examples: |
      [Ceres](name) has an orbital period of [1680 days](orbitalPeriod).
