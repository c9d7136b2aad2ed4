<?xml version='1.0' encoding='UTF-8'?>
<lexicon format="1" name="general" lang="en">
  <ontology open="true">
    <relation name="type" kind="text">
      <alias>instanceOf</alias>
    </relation>
    <relation name="birthPlace" kind="text">
      <alias>placeOfBirth</alias>
      <alias>bornIn</alias>
    </relation>
    <relation name="birthDate" kind="text">
      <alias>dateOfBirth</alias>
      <alias>bornOn</alias>
      <alias>born</alias>
    </relation>
    <relation name="birthYear" kind="text">
      <alias>yearOfBirth</alias>
    </relation>
    <relation name="birthName" kind="text"/>
    <relation name="deathPlace" kind="text">
      <alias>placeOfDeath</alias>
      <alias>diedIn</alias>
    </relation>
    <relation name="deathDate" kind="text">
      <alias>dateOfDeath</alias>
      <alias>diedOn</alias>
      <alias>died</alias>
    </relation>
    <relation name="deathYear" kind="text">
      <alias>yearOfDeath</alias>
    </relation>
    <relation name="deathCause" kind="text">
      <alias>causeOfDeath</alias>
    </relation>
    <relation name="restingPlace" kind="text">
      <alias>burialPlace</alias>
      <alias>placeOfBurial</alias>
    </relation>
    <relation name="residence" kind="text">
      <alias>livesIn</alias>
    </relation>
    <relation name="hometown" kind="text">
      <alias>origin</alias>
    </relation>
    <relation name="stateOfOrigin" kind="text"/>
    <relation name="nationality" kind="text"/>
    <relation name="citizenship" kind="text">
      <alias>countryOfCitizenship</alias>
    </relation>
    <relation name="nationality@adjective" kind="text"/>
    <relation name="ethnicity" kind="text"/>
    <relation name="religion" kind="text"/>
    <relation name="spouse" kind="text">
      <alias>marriedTo</alias>
      <alias>husband</alias>
      <alias>wife</alias>
    </relation>
    <relation name="partner" kind="text"/>
    <relation name="child" kind="text">
      <alias>children</alias>
    </relation>
    <relation name="parent" kind="text">
      <alias>parents</alias>
    </relation>
    <relation name="father" kind="text"/>
    <relation name="mother" kind="text"/>
    <relation name="sibling" kind="text">
      <alias>brother</alias>
      <alias>sister</alias>
    </relation>
    <relation name="relative" kind="text">
      <alias>relation</alias>
    </relation>
    <relation name="age" kind="text"/>
    <relation name="nickname" kind="text"/>
    <relation name="alternativeName" kind="text">
      <alias>alias</alias>
      <alias>alsoKnownAs</alias>
      <alias>otherName</alias>
      <alias>pseudonym</alias>
    </relation>
    <relation name="fullName" kind="text"/>
    <relation name="occupation" kind="text">
      <alias>profession</alias>
      <alias>job</alias>
    </relation>
    <relation name="knownFor" kind="text"/>
    <relation name="almaMater" kind="text">
      <alias>education</alias>
      <alias>educatedAt</alias>
    </relation>
    <relation name="college" kind="text">
      <alias>school</alias>
      <alias>highSchool</alias>
      <alias>university</alias>
    </relation>
    <relation name="training" kind="text"/>
    <relation name="professionalField" kind="text">
      <alias>field</alias>
      <alias>fields</alias>
      <alias>fieldOfWork</alias>
    </relation>
    <relation name="employer" kind="text">
      <alias>worksFor</alias>
    </relation>
    <relation name="workInstitution" kind="text">
      <alias>workplace</alias>
      <alias>workplaces</alias>
      <alias>institution</alias>
    </relation>
    <relation name="doctoralAdvisor" kind="text"/>
    <relation name="academicAdvisor" kind="text"/>
    <relation name="doctoralStudent" kind="text"/>
    <relation name="notableStudent" kind="text"/>
    <relation name="influencedBy" kind="text">
      <alias>influences</alias>
    </relation>
    <relation name="influenced" kind="text"/>
    <relation name="award" kind="text">
      <alias>awardReceived</alias>
    </relation>
    <relation name="notableWork" kind="text"/>
    <relation name="mainInterest" kind="text"/>
    <relation name="movement" kind="text"/>
    <relation name="memberOf" kind="text"/>
    <relation name="party" kind="text">
      <alias>politicalParty</alias>
    </relation>
    <relation name="office" kind="text">
      <alias>positionHeld</alias>
    </relation>
    <relation name="title" kind="text"/>
    <relation name="successor" kind="text">
      <alias>succeededBy</alias>
    </relation>
    <relation name="predecessor" kind="text"/>
    <relation name="activeYearsStartYear" kind="text"/>
    <relation name="activeYearsEndYear" kind="text"/>
    <relation name="activeYearsStartDate" kind="text"/>
    <relation name="activeYearsEndDate" kind="text"/>
    <relation name="termStart" kind="text"/>
    <relation name="termEnd" kind="text"/>
    <relation name="retirementDate" kind="text">
      <alias>dateOfRetirement</alias>
    </relation>
    <relation name="militaryBranch" kind="text">
      <alias>serviceBranch</alias>
    </relation>
    <relation name="militaryRank" kind="text">
      <alias>rank</alias>
    </relation>
    <relation name="battle" kind="text">
      <alias>conflict</alias>
    </relation>
    <relation name="commander" kind="text"/>
    <relation name="mission" kind="text"/>
    <relation name="timeInSpace" kind="text"/>
    <relation name="netWorth" kind="text"/>
    <relation name="club" kind="text">
      <alias>team</alias>
      <alias>memberOfSportsTeam</alias>
    </relation>
    <relation name="currentclub" kind="text">
      <alias>currentTeam</alias>
    </relation>
    <relation name="formerTeam" kind="text"/>
    <relation name="youthclub" kind="text"/>
    <relation name="debutTeam" kind="text"/>
    <relation name="nationalTeam" kind="text"/>
    <relation name="position" kind="text"/>
    <relation name="playerNumber" kind="text">
      <alias>shirtNumber</alias>
    </relation>
    <relation name="draftTeam" kind="text"/>
    <relation name="draftYear" kind="text"/>
    <relation name="league" kind="text"/>
    <relation name="ground" kind="text">
      <alias>homeGround</alias>
      <alias>stadium</alias>
      <alias>homeStadium</alias>
    </relation>
    <relation name="manager" kind="text"/>
    <relation name="coach" kind="text">
      <alias>headCoach</alias>
    </relation>
    <relation name="captain" kind="text"/>
    <relation name="season" kind="text"/>
    <relation name="champions" kind="text">
      <alias>champion</alias>
    </relation>
    <relation name="sport" kind="text"/>
    <relation name="director" kind="text">
      <alias>directedBy</alias>
    </relation>
    <relation name="artist" kind="text">
      <alias>performer</alias>
    </relation>
    <relation name="author" kind="text">
      <alias>writtenBy</alias>
    </relation>
    <relation name="writer" kind="text"/>
    <relation name="creator" kind="text">
      <alias>createdBy</alias>
    </relation>
    <relation name="illustrator" kind="text"/>
    <relation name="translator" kind="text"/>
    <relation name="coverArtist" kind="text"/>
    <relation name="editor" kind="text"/>
    <relation name="publisher" kind="text">
      <alias>publishedBy</alias>
    </relation>
    <relation name="publicationDate" kind="text"/>
    <relation name="firstPublicationYear" kind="text"/>
    <relation name="numberOfPages" kind="text">
      <alias>pages</alias>
    </relation>
    <relation name="mediaType" kind="text"/>
    <relation name="genre" kind="text"/>
    <relation name="literaryGenre" kind="text"/>
    <relation name="subject" kind="text">
      <alias>mainSubject</alias>
      <alias>topic</alias>
    </relation>
    <relation name="academicDiscipline" kind="text"/>
    <relation name="series" kind="text"/>
    <relation name="basedOn" kind="text"/>
    <relation name="starring" kind="text">
      <alias>castMember</alias>
      <alias>actor</alias>
    </relation>
    <relation name="producer" kind="text">
      <alias>producedBy</alias>
    </relation>
    <relation name="executiveProducer" kind="text"/>
    <relation name="screenwriter" kind="text">
      <alias>screenplay</alias>
    </relation>
    <relation name="musicComposer" kind="text">
      <alias>music</alias>
      <alias>musicBy</alias>
    </relation>
    <relation name="cinematography" kind="text">
      <alias>cinematographer</alias>
    </relation>
    <relation name="editing" kind="text">
      <alias>filmEditor</alias>
    </relation>
    <relation name="narrator" kind="text"/>
    <relation name="presenter" kind="text">
      <alias>host</alias>
    </relation>
    <relation name="voice" kind="text"/>
    <relation name="distributor" kind="text">
      <alias>distributedBy</alias>
      <alias>distributingCompany</alias>
    </relation>
    <relation name="productionCompany" kind="text">
      <alias>studio</alias>
    </relation>
    <relation name="budget" kind="text"/>
    <relation name="gross" kind="text">
      <alias>boxOffice</alias>
    </relation>
    <relation name="runtime" kind="text">
      <alias>duration</alias>
      <alias>runningTime</alias>
    </relation>
    <relation name="releaseDate" kind="text">
      <alias>released</alias>
    </relation>
    <relation name="releaseYear" kind="text"/>
    <relation name="imdbId" kind="text"/>
    <relation name="broadcastedBy" kind="text">
      <alias>network</alias>
      <alias>channel</alias>
      <alias>broadcaster</alias>
    </relation>
    <relation name="firstAired" kind="text"/>
    <relation name="lastAired" kind="text"/>
    <relation name="numberOfEpisodes" kind="text"/>
    <relation name="numberOfSeasons" kind="text"/>
    <relation name="musicalArtist" kind="text"/>
    <relation name="musicalBand" kind="text"/>
    <relation name="composer" kind="text">
      <alias>composedBy</alias>
    </relation>
    <relation name="lyricist" kind="text">
      <alias>lyrics</alias>
    </relation>
    <relation name="album" kind="text"/>
    <relation name="recordLabel" kind="text">
      <alias>label</alias>
    </relation>
    <relation name="recordedIn" kind="text"/>
    <relation name="recordDate" kind="text"/>
    <relation name="format" kind="text"/>
    <relation name="certification" kind="text"/>
    <relation name="bandMember" kind="text"/>
    <relation name="formerBandMember" kind="text"/>
    <relation name="associatedBand" kind="text">
      <alias>associatedMusicalArtist</alias>
      <alias>associatedAct</alias>
      <alias>associatedBand/associatedMusicalArtist</alias>
    </relation>
    <relation name="instrument" kind="text"/>
    <relation name="stylisticOrigin" kind="text"/>
    <relation name="derivative" kind="text"/>
    <relation name="musicSubgenre" kind="text">
      <alias>subgenre</alias>
    </relation>
    <relation name="musicFusionGenre" kind="text"/>
    <relation name="isbn" kind="text">
      <alias>isbnNumber</alias>
    </relation>
    <relation name="issn" kind="text">
      <alias>issnNumber</alias>
    </relation>
    <relation name="precededBy" kind="text">
      <alias>previousWork</alias>
      <alias>follows</alias>
    </relation>
    <relation name="followedBy" kind="text">
      <alias>subsequentWork</alias>
    </relation>
    <relation name="abbreviation" kind="text"/>
    <relation name="character" kind="text">
      <alias>characters</alias>
    </relation>
    <relation name="museum" kind="text">
      <alias>collection</alias>
    </relation>
    <relation name="country" kind="text"/>
    <relation name="location" kind="text">
      <alias>locatedIn</alias>
      <alias>place</alias>
    </relation>
    <relation name="city" kind="text">
      <alias>locationCity</alias>
      <alias>town</alias>
      <alias>municipality</alias>
    </relation>
    <relation name="state" kind="text">
      <alias>province</alias>
      <alias>county</alias>
      <alias>district</alias>
      <alias>borough</alias>
    </relation>
    <relation name="region" kind="text"/>
    <relation name="locationCountry" kind="text"/>
    <relation name="continent" kind="text"/>
    <relation name="ceremonialCounty" kind="text"/>
    <relation name="isPartOf" kind="text">
      <alias>partOf</alias>
    </relation>
    <relation name="part" kind="text">
      <alias>hasPart</alias>
    </relation>
    <relation name="address" kind="text"/>
    <relation name="postalCode" kind="text">
      <alias>postcode</alias>
      <alias>zipCode</alias>
    </relation>
    <relation name="areaCode" kind="text"/>
    <relation name="timeZone" kind="text"/>
    <relation name="utcOffset" kind="text"/>
    <relation name="gridReference" kind="text"/>
    <relation name="populationTotal" kind="text">
      <alias>population</alias>
      <alias>totalPopulation</alias>
    </relation>
    <relation name="populationMetro" kind="text"/>
    <relation name="populationUrban" kind="text"/>
    <relation name="populationDensity" kind="text"/>
    <relation name="populationMetroDensity" kind="text"/>
    <relation name="areaTotal" kind="text">
      <alias>totalArea</alias>
    </relation>
    <relation name="areaOfLand" kind="text">
      <alias>areaLand</alias>
      <alias>landArea</alias>
    </relation>
    <relation name="areaOfWater" kind="text">
      <alias>areaWater</alias>
      <alias>waterArea</alias>
    </relation>
    <relation name="areaMetro" kind="text"/>
    <relation name="areaUrban" kind="text"/>
    <relation name="elevation" kind="text">
      <alias>elevationAboveTheSeaLevel</alias>
      <alias>altitude</alias>
    </relation>
    <relation name="elevationAboveTheSeaLevelInMetres" kind="text"/>
    <relation name="elevationAboveTheSeaLevelInFeet" kind="text"/>
    <relation name="nearestCity" kind="text"/>
    <relation name="neighboringMunicipality" kind="text"/>
    <relation name="twinCity" kind="text">
      <alias>twinTown</alias>
      <alias>sisterCity</alias>
    </relation>
    <relation name="mayor" kind="text"/>
    <relation name="governingBody" kind="text"/>
    <relation name="capital" kind="text">
      <alias>capitalCity</alias>
    </relation>
    <relation name="largestCity" kind="text"/>
    <relation name="countySeat" kind="text"/>
    <relation name="leader" kind="text">
      <alias>leaderName</alias>
    </relation>
    <relation name="leaderTitle" kind="text"/>
    <relation name="leaderParty" kind="text"/>
    <relation name="governor" kind="text"/>
    <relation name="primeMinister" kind="text"/>
    <relation name="monarch" kind="text"/>
    <relation name="governmentType" kind="text">
      <alias>government</alias>
    </relation>
    <relation name="legislature" kind="text"/>
    <relation name="language" kind="text"/>
    <relation name="officialLanguage" kind="text"/>
    <relation name="regionalLanguage" kind="text"/>
    <relation name="currency" kind="text"/>
    <relation name="demonym" kind="text"/>
    <relation name="ethnicGroup" kind="text"/>
    <relation name="anthem" kind="text"/>
    <relation name="motto" kind="text"/>
    <relation name="longName" kind="text">
      <alias>officialName</alias>
    </relation>
    <relation name="nativeName" kind="text"/>
    <relation name="formerName" kind="text"/>
    <relation name="namedAfter" kind="text"/>
    <relation name="patronSaint" kind="text"/>
    <relation name="river" kind="text"/>
    <relation name="borders" kind="text">
      <alias>sharesBorderWith</alias>
    </relation>
    <relation name="spokenIn" kind="text"/>
    <relation name="languageFamily" kind="text"/>
    <relation name="iso6391Code" kind="text"/>
    <relation name="iso6392Code" kind="text"/>
    <relation name="riverMouth" kind="text">
      <alias>mouth</alias>
    </relation>
    <relation name="mountainRange" kind="text"/>
    <relation name="highestPoint" kind="text"/>
    <relation name="architect" kind="text"/>
    <relation name="architecturalStyle" kind="text"/>
    <relation name="builder" kind="text">
      <alias>builtBy</alias>
    </relation>
    <relation name="buildingStartDate" kind="text">
      <alias>constructionStartDate</alias>
    </relation>
    <relation name="completionDate" kind="text"/>
    <relation name="yearOfConstruction" kind="text">
      <alias>buildYear</alias>
    </relation>
    <relation name="openingDate" kind="text">
      <alias>opened</alias>
    </relation>
    <relation name="openingYear" kind="text"/>
    <relation name="inaugurationDate" kind="text"/>
    <relation name="closingDate" kind="text"/>
    <relation name="floorCount" kind="text">
      <alias>numberOfFloors</alias>
    </relation>
    <relation name="floorArea" kind="text"/>
    <relation name="bedCount" kind="text"/>
    <relation name="capacity" kind="text">
      <alias>seatingCapacity</alias>
    </relation>
    <relation name="tenant" kind="text">
      <alias>currentTenants</alias>
    </relation>
    <relation name="material" kind="text"/>
    <relation name="dedicatedTo" kind="text"/>
    <relation name="cost" kind="text"/>
    <relation name="cityServed" kind="text"/>
    <relation name="operator" kind="text">
      <alias>operatingOrganisation</alias>
      <alias>operatedBy</alias>
    </relation>
    <relation name="runwayLength" kind="text"/>
    <relation name="runwayName" kind="text"/>
    <relation name="hubAirport" kind="text"/>
    <relation name="founder" kind="text">
      <alias>foundedBy</alias>
    </relation>
    <relation name="foundingDate" kind="text">
      <alias>formationDate</alias>
      <alias>established</alias>
      <alias>founded</alias>
      <alias>inception</alias>
    </relation>
    <relation name="foundingYear" kind="text">
      <alias>formationYear</alias>
    </relation>
    <relation name="foundationPlace" kind="text">
      <alias>foundingPlace</alias>
    </relation>
    <relation name="dissolutionDate" kind="text">
      <alias>extinctionDate</alias>
    </relation>
    <relation name="dissolutionYear" kind="text">
      <alias>extinctionYear</alias>
    </relation>
    <relation name="headquarter" kind="text">
      <alias>headquarters</alias>
      <alias>headquartersLocation</alias>
    </relation>
    <relation name="industry" kind="text"/>
    <relation name="product" kind="text">
      <alias>products</alias>
    </relation>
    <relation name="service" kind="text">
      <alias>services</alias>
    </relation>
    <relation name="keyPerson" kind="text">
      <alias>keyPeople</alias>
    </relation>
    <relation name="ceo" kind="text">
      <alias>chiefExecutiveOfficer</alias>
    </relation>
    <relation name="chairman" kind="text"/>
    <relation name="chairperson" kind="text"/>
    <relation name="president" kind="text"/>
    <relation name="vicePresident" kind="text"/>
    <relation name="chancellor" kind="text"/>
    <relation name="viceChancellor" kind="text"/>
    <relation name="dean" kind="text"/>
    <relation name="rector" kind="text"/>
    <relation name="owner" kind="text">
      <alias>ownedBy</alias>
      <alias>owningCompany</alias>
      <alias>owningOrganisation</alias>
    </relation>
    <relation name="parentCompany" kind="text">
      <alias>parentOrganisation</alias>
      <alias>parentOrganization</alias>
    </relation>
    <relation name="subsidiary" kind="text"/>
    <relation name="affiliation" kind="text">
      <alias>affiliations</alias>
    </relation>
    <relation name="regionServed" kind="text">
      <alias>areaServed</alias>
    </relation>
    <relation name="numberOfEmployees" kind="text">
      <alias>employees</alias>
    </relation>
    <relation name="numberOfLocations" kind="text"/>
    <relation name="numberOfMembers" kind="text"/>
    <relation name="numberOfStudents" kind="text"/>
    <relation name="numberOfUndergraduateStudents" kind="text"/>
    <relation name="numberOfPostgraduateStudents" kind="text"/>
    <relation name="numberOfDoctoralStudents" kind="text"/>
    <relation name="staff" kind="text">
      <alias>numberOfStaff</alias>
    </relation>
    <relation name="academicStaffSize" kind="text">
      <alias>facultySize</alias>
    </relation>
    <relation name="campus" kind="text"/>
    <relation name="revenue" kind="text"/>
    <relation name="netIncome" kind="text"/>
    <relation name="operatingIncome" kind="text"/>
    <relation name="assets" kind="text"/>
    <relation name="endowment" kind="text"/>
    <relation name="website" kind="text">
      <alias>homepage</alias>
    </relation>
    <relation name="sisterStation" kind="text"/>
    <relation name="broadcastArea" kind="text"/>
    <relation name="manufacturer" kind="text">
      <alias>madeBy</alias>
      <alias>manufacturedBy</alias>
    </relation>
    <relation name="designer" kind="text">
      <alias>designedBy</alias>
    </relation>
    <relation name="developer" kind="text">
      <alias>developedBy</alias>
    </relation>
    <relation name="inventor" kind="text">
      <alias>inventedBy</alias>
    </relation>
    <relation name="brand" kind="text"/>
    <relation name="price" kind="text"/>
    <relation name="countryOrigin" kind="text">
      <alias>countryOfOrigin</alias>
    </relation>
    <relation name="assembly" kind="text"/>
    <relation name="productionStartYear" kind="text"/>
    <relation name="productionEndYear" kind="text"/>
    <relation name="engine" kind="text"/>
    <relation name="transmission" kind="text"/>
    <relation name="bodyStyle" kind="text"/>
    <relation name="topSpeed" kind="text"/>
    <relation name="length" kind="text"/>
    <relation name="width" kind="text"/>
    <relation name="height" kind="text"/>
    <relation name="weight" kind="text"/>
    <relation name="mass" kind="text"/>
    <relation name="diameter" kind="text"/>
    <relation name="colour" kind="text">
      <alias>color</alias>
    </relation>
    <relation name="operatingSystem" kind="text"/>
    <relation name="platform" kind="text">
      <alias>computingPlatform</alias>
    </relation>
    <relation name="programmingLanguage" kind="text"/>
    <relation name="license" kind="text">
      <alias>licence</alias>
    </relation>
    <relation name="launchDate" kind="text"/>
    <relation name="launchSite" kind="text"/>
    <relation name="related" kind="text">
      <alias>relatedTo</alias>
    </relation>
    <relation name="status" kind="text"/>
    <relation name="category" kind="text"/>
    <relation name="meaning" kind="text"/>
    <relation name="ingredient" kind="text"/>
    <relation name="mainIngredient" kind="text"/>
    <relation name="course" kind="text"/>
    <relation name="servingTemperature" kind="text"/>
    <relation name="cuisine" kind="text"/>
    <relation name="family" kind="text"/>
    <relation name="genus" kind="text"/>
    <relation name="order" kind="text"/>
    <relation name="conservationStatus" kind="text"/>
    <relation name="discoverer" kind="text">
      <alias>discoveredBy</alias>
    </relation>
    <relation name="discovered" kind="text">
      <alias>discoveryDate</alias>
    </relation>
    <relation name="orbitalPeriod" kind="text"/>
  </ontology>
  <entry>
    <text>[Acme](name) is a [company](type).</text>
    <fact relation="type" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 NOUN Definite=Ind #0))</tree>
    <sample>Acme</sample>
    <sample>company</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was born in [London](birthPlace).</text>
    <fact relation="birthPlace" slot="1"/>
    <tree>(root bear VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>London</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was born on [10 December 1815](birthDate).</text>
    <fact relation="birthDate" slot="1"/>
    <tree>(root bear VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>10 December 1815</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was born in [1815](birthYear).</text>
    <fact relation="birthYear" slot="1"/>
    <tree>(root bear VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>1815</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was born as [Augusta Byron](birthName).</text>
    <fact relation="birthName" slot="1"/>
    <tree>(root bear VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case as ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Augusta Byron</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s birth name is [Augusta Byron](birthName).</text>
    <fact relation="birthName" slot="1"/>
    <tree>(root be VERB (nsubj name NOUN (nmod:poss $0 PROPN) (compound birth NOUN) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Augusta Byron</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) died in [London](deathPlace).</text>
    <fact relation="deathPlace" slot="1"/>
    <tree>(root die VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>London</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) died on [27 November 1852](deathDate).</text>
    <fact relation="deathDate" slot="1"/>
    <tree>(root die VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>27 November 1852</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) died in [1852](deathYear).</text>
    <fact relation="deathYear" slot="1"/>
    <tree>(root die VERB Tense=Past (nsubj $0 PROPN) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>1852</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) died of [cancer](deathCause).</text>
    <fact relation="deathCause" slot="1"/>
    <tree>(root die VERB Tense=Past (nsubj $0 PROPN) * (obl $1 NOUN #0 (case of ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>cancer</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) died from [cancer](deathCause).</text>
    <fact relation="deathCause" slot="1"/>
    <tree>(root die VERB Tense=Past (nsubj $0 PROPN) * (obl $1 NOUN #0 (case from ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>cancer</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is buried in [Hucknall](restingPlace).</text>
    <fact relation="restingPlace" slot="1"/>
    <tree>(root bury VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Hucknall</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) lives in [London](residence).</text>
    <fact relation="residence" slot="1"/>
    <tree>(root live VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>London</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) resides in [London](residence).</text>
    <fact relation="residence" slot="1"/>
    <tree>(root reside VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>London</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is from [London](hometown).</text>
    <fact relation="hometown" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case from ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>London</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) comes from [London](hometown).</text>
    <fact relation="hometown" slot="1"/>
    <tree>(root come VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case from ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>London</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is from [England](stateOfOrigin).</text>
    <fact relation="stateOfOrigin" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case from ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>England</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) comes from [England](stateOfOrigin).</text>
    <fact relation="stateOfOrigin" slot="1"/>
    <tree>(root come VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case from ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>England</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is a national of [England](nationality).</text>
    <fact relation="nationality" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred national NOUN Definite=Ind (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>England</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s nationality is [England](nationality).</text>
    <fact relation="nationality" slot="1"/>
    <tree>(root be VERB (nsubj nationality NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>England</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is a citizen of [England](citizenship).</text>
    <fact relation="citizenship" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred citizen NOUN Definite=Ind (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>England</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) has citizenship in [England](citizenship).</text>
    <fact relation="citizenship" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj citizenship NOUN) (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>England</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is [English](nationality@adjective).</text>
    <fact relation="nationality@adjective" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 ADJ #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>English</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s nationality is [English](nationality@adjective).</text>
    <fact relation="nationality@adjective" slot="1"/>
    <tree>(root be VERB (nsubj nationality NOUN (nmod:poss $0 PROPN) *) * (pred $1 ADJ #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>English</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s ethnicity is [Welsh](ethnicity).</text>
    <fact relation="ethnicity" slot="1"/>
    <tree>(root be VERB (nsubj ethnicity NOUN (nmod:poss $0 PROPN) *) * (pred $1 ADJ #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Welsh</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s religion is [Buddhism](religion).</text>
    <fact relation="religion" slot="1"/>
    <tree>(root be VERB (nsubj religion NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Buddhism</sample>
  </entry>
  <entry>
    <text>The religion of [Ada Lovelace](name) is [Buddhism](religion).</text>
    <fact relation="religion" slot="1"/>
    <tree>(root be VERB (nsubj religion NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Buddhism</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is married to [William King](spouse).</text>
    <fact relation="spouse" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred married ADJ (obl $1 PROPN #0 (case to ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>William King</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s spouse is [William King](spouse).</text>
    <fact relation="spouse" slot="1"/>
    <tree>(root be VERB (nsubj spouse NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>William King</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s partner is [William King](partner).</text>
    <fact relation="partner" slot="1"/>
    <tree>(root be VERB (nsubj partner NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>William King</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is a parent of [Ralph King](child).</text>
    <fact relation="child" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred parent NOUN Definite=Ind (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Ralph King</sample>
  </entry>
  <entry>
    <text>[Ralph King](child) is a child of [Ada Lovelace](name).</text>
    <fact relation="child" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred child NOUN Definite=Ind (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Ralph King</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is a child of [Anne Milbanke](parent).</text>
    <fact relation="parent" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred child NOUN Definite=Ind (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Anne Milbanke</sample>
  </entry>
  <entry>
    <text>[Anne Milbanke](parent) is a parent of [Ada Lovelace](name).</text>
    <fact relation="parent" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred parent NOUN Definite=Ind (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Anne Milbanke</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s father is [George Byron](father).</text>
    <fact relation="father" slot="1"/>
    <tree>(root be VERB (nsubj father NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>George Byron</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s mother is [Anne Milbanke](mother).</text>
    <fact relation="mother" slot="1"/>
    <tree>(root be VERB (nsubj mother NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Anne Milbanke</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is a sibling of [Allegra Byron](sibling).</text>
    <fact relation="sibling" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred sibling NOUN Definite=Ind (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Allegra Byron</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is related to [Allegra Byron](relative).</text>
    <fact relation="relative" slot="1"/>
    <tree>(root relate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case to ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Allegra Byron</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is [36](age) years old.</text>
    <fact relation="age" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred old ADJ (obl:unmarked year NOUN (nummod $1 NUM #0) *) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>36</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is nicknamed [Ada](nickname).</text>
    <fact relation="nickname" slot="1"/>
    <tree>(root nickname VERB Voice=Pass (nsubj $0 PROPN) * (xcomp $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Ada</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) has the nickname [Ada](nickname).</text>
    <fact relation="nickname" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj nickname NOUN Definite=Def (appos $1 PROPN #0)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Ada</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s nickname is [Ada](nickname).</text>
    <fact relation="nickname" slot="1"/>
    <tree>(root be VERB (nsubj nickname NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Ada</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is also known as [Ada King](alternativeName).</text>
    <fact relation="alternativeName" slot="1"/>
    <tree>(root know VERB Voice=Pass (nsubj $0 PROPN) (advmod also ADV) * (obl $1 PROPN #0 (case as ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Ada King</sample>
  </entry>
  <entry>
    <text>Another name for [Ada Lovelace](name) is [Ada King](alternativeName).</text>
    <fact relation="alternativeName" slot="1"/>
    <tree>(root be VERB (nsubj name NOUN (det another DET) * (nmod $0 PROPN (case for ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Ada King</sample>
  </entry>
  <entry>
    <text>The full name of [Ada Lovelace](name) is [Augusta Ada King](fullName).</text>
    <fact relation="fullName" slot="1"/>
    <tree>(root be VERB (nsubj name NOUN Definite=Def (amod full ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Augusta Ada King</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s full name is [Augusta Ada King](fullName).</text>
    <fact relation="fullName" slot="1"/>
    <tree>(root be VERB (nsubj name NOUN (nmod:poss $0 PROPN) (amod full ADJ) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Augusta Ada King</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is a [writer](occupation).</text>
    <fact relation="occupation" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 NOUN Definite=Ind #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>writer</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) works as a [writer](occupation).</text>
    <fact relation="occupation" slot="1"/>
    <tree>(root work VERB (nsubj $0 PROPN) * (obl $1 NOUN Definite=Ind #0 (case as ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>writer</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) worked as a [writer](occupation).</text>
    <fact relation="occupation" slot="1"/>
    <tree>(root work VERB Tense=Past (nsubj $0 PROPN) * (obl $1 NOUN Definite=Ind #0 (case as ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>writer</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is known for [computing](knownFor).</text>
    <fact relation="knownFor" slot="1"/>
    <tree>(root know VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 NOUN #0 (case for ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>computing</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) studied at [Harvard](almaMater).</text>
    <fact relation="almaMater" slot="1"/>
    <tree>(root study VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Harvard</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) graduated from [Harvard](almaMater).</text>
    <fact relation="almaMater" slot="1"/>
    <tree>(root graduate VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case from ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Harvard</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) attended [Harvard](almaMater).</text>
    <fact relation="almaMater" slot="1"/>
    <tree>(root attend VERB Tense=Past (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Harvard</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) attended [Harvard](college).</text>
    <fact relation="college" slot="1"/>
    <tree>(root attend VERB Tense=Past (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Harvard</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) went to [Harvard](college).</text>
    <fact relation="college" slot="1"/>
    <tree>(root go VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case to ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Harvard</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) trained at [Harvard](training).</text>
    <fact relation="training" slot="1"/>
    <tree>(root train VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Harvard</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was trained at [Harvard](training).</text>
    <fact relation="training" slot="1"/>
    <tree>(root train VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Harvard</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) works in the field of [mathematics](professionalField).</text>
    <fact relation="professionalField" slot="1"/>
    <tree>(root work VERB (nsubj $0 PROPN) * (obl field NOUN Definite=Def (case in ADP) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>mathematics</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s professional field is [mathematics](professionalField).</text>
    <fact relation="professionalField" slot="1"/>
    <tree>(root be VERB (nsubj field NOUN (nmod:poss $0 PROPN) (amod professional ADJ) *) * (pred $1 NOUN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>mathematics</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) works for [Siemens](employer).</text>
    <fact relation="employer" slot="1"/>
    <tree>(root work VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case for ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is employed by [Siemens](employer).</text>
    <fact relation="employer" slot="1"/>
    <tree>(root employ VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) worked at [Harvard](workInstitution).</text>
    <fact relation="workInstitution" slot="1"/>
    <tree>(root work VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Harvard</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s doctoral advisor was [Mary Somerville](doctoralAdvisor).</text>
    <fact relation="doctoralAdvisor" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj advisor NOUN (nmod:poss $0 PROPN) (amod doctoral ADJ) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>[Mary Somerville](doctoralAdvisor) was the doctoral advisor of [Ada Lovelace](name).</text>
    <fact relation="doctoralAdvisor" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj $1 PROPN #0) * (pred advisor NOUN Definite=Def (amod doctoral ADJ) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s academic advisor was [Mary Somerville](academicAdvisor).</text>
    <fact relation="academicAdvisor" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj advisor NOUN (nmod:poss $0 PROPN) (amod academic ADJ) *) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>[Mary Somerville](doctoralStudent) was a doctoral student of [Ada Lovelace](name).</text>
    <fact relation="doctoralStudent" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj $1 PROPN #0) * (pred student NOUN Definite=Ind (amod doctoral ADJ) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>[Mary Somerville](notableStudent) was a notable student of [Ada Lovelace](name).</text>
    <fact relation="notableStudent" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj $1 PROPN #0) * (pred student NOUN Definite=Ind (amod notable ADJ) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was influenced by [Charles Babbage](influencedBy).</text>
    <fact relation="influencedBy" slot="1"/>
    <tree>(root influence VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Charles Babbage</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) influenced [Alan Turing](influenced).</text>
    <fact relation="influenced" slot="1"/>
    <tree>(root influence VERB Tense=Past (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Alan Turing</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was awarded [the Copley Medal](award).</text>
    <fact relation="award" slot="1"/>
    <tree>(root award VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>the Copley Medal</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) won [the Copley Medal](award).</text>
    <fact relation="award" slot="1"/>
    <tree>(root win VERB Tense=Past (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>the Copley Medal</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) received [the Copley Medal](award).</text>
    <fact relation="award" slot="1"/>
    <tree>(root receive VERB Tense=Past (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>the Copley Medal</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is known for [Middlemarch](notableWork).</text>
    <fact relation="notableWork" slot="1"/>
    <tree>(root know VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case for ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Middlemarch</sample>
  </entry>
  <entry>
    <text>[Middlemarch](notableWork) is a notable work of [Ada Lovelace](name).</text>
    <fact relation="notableWork" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred work NOUN Definite=Ind (amod notable ADJ) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Middlemarch</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s main interest is [logic](mainInterest).</text>
    <fact relation="mainInterest" slot="1"/>
    <tree>(root be VERB (nsubj interest NOUN (nmod:poss $0 PROPN) (amod main ADJ) *) * (pred $1 NOUN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>logic</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) belongs to the [Romanticism](movement) movement.</text>
    <fact relation="movement" slot="1"/>
    <tree>(root belong VERB (nsubj $0 PROPN) * (obl movement NOUN Definite=Def (case to ADP) (compound $1 PROPN #0) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Romanticism</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is a member of [the Royal Society](memberOf).</text>
    <fact relation="memberOf" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred member NOUN Definite=Ind (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>the Royal Society</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) is a member of [the Liberal Party](party).</text>
    <fact relation="party" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred member NOUN Definite=Ind (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>the Liberal Party</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) belongs to [the Liberal Party](party).</text>
    <fact relation="party" slot="1"/>
    <tree>(root belong VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case to ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>the Liberal Party</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) served as [Chancellor](office).</text>
    <fact relation="office" slot="1"/>
    <tree>(root serve VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case as ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Chancellor</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) held the office of [Chancellor](office).</text>
    <fact relation="office" slot="1"/>
    <tree>(root hold VERB Tense=Past (nsubj $0 PROPN) * (obj office NOUN Definite=Def (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Chancellor</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) holds the title of [Countess](title).</text>
    <fact relation="title" slot="1"/>
    <tree>(root hold VERB (nsubj $0 PROPN) * (obj title NOUN Definite=Def (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Countess</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was succeeded by [Mary Somerville](successor).</text>
    <fact relation="successor" slot="1"/>
    <tree>(root succeed VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>The successor of [Ada Lovelace](name) is [Mary Somerville](successor).</text>
    <fact relation="successor" slot="1"/>
    <tree>(root be VERB (nsubj successor NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was preceded by [Mary Somerville](predecessor).</text>
    <fact relation="predecessor" slot="1"/>
    <tree>(root precede VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>The predecessor of [Ada Lovelace](name) is [Mary Somerville](predecessor).</text>
    <fact relation="predecessor" slot="1"/>
    <tree>(root be VERB (nsubj predecessor NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) became active in [1833](activeYearsStartYear).</text>
    <fact relation="activeYearsStartYear" slot="1"/>
    <tree>(root become VERB Tense=Past (nsubj $0 PROPN) * (xcomp active ADJ) (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>1833</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) has been active since [1833](activeYearsStartYear).</text>
    <fact relation="activeYearsStartYear" slot="1"/>
    <tree>(root be VERB Perfect=Yes (nsubj $0 PROPN) * (pred active ADJ (obl $1 NUM #0 (case since ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>1833</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) stopped being active in [1850](activeYearsEndYear).</text>
    <fact relation="activeYearsEndYear" slot="1"/>
    <tree>(root stop VERB Tense=Past (nsubj $0 PROPN) * (xcomp be VERB VerbForm=Ger (pred active ADJ (obl $1 NUM #0 (case in ADP) *))))</tree>
    <sample>Ada Lovelace</sample>
    <sample>1850</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s career ended in [1850](activeYearsEndYear).</text>
    <fact relation="activeYearsEndYear" slot="1"/>
    <tree>(root end VERB Tense=Past (nsubj career NOUN (nmod:poss $0 PROPN) *) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>1850</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) became active on [5 June 1833](activeYearsStartDate).</text>
    <fact relation="activeYearsStartDate" slot="1"/>
    <tree>(root become VERB Tense=Past (nsubj $0 PROPN) * (xcomp active ADJ) (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>5 June 1833</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s career began on [5 June 1833](activeYearsStartDate).</text>
    <fact relation="activeYearsStartDate" slot="1"/>
    <tree>(root begin VERB Tense=Past (nsubj career NOUN (nmod:poss $0 PROPN) *) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>5 June 1833</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name)'s career ended on [5 June 1850](activeYearsEndDate).</text>
    <fact relation="activeYearsEndDate" slot="1"/>
    <tree>(root end VERB Tense=Past (nsubj career NOUN (nmod:poss $0 PROPN) *) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>5 June 1850</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) took office on [5 June 1833](termStart).</text>
    <fact relation="termStart" slot="1"/>
    <tree>(root take VERB Tense=Past (nsubj $0 PROPN) * (obj office NOUN) (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>5 June 1833</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) left office on [5 June 1850](termEnd).</text>
    <fact relation="termEnd" slot="1"/>
    <tree>(root leave VERB Tense=Past (nsubj $0 PROPN) * (obj office NOUN) (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>5 June 1850</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) retired on [5 June 1850](retirementDate).</text>
    <fact relation="retirementDate" slot="1"/>
    <tree>(root retire VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>5 June 1850</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) served in [the Royal Navy](militaryBranch).</text>
    <fact relation="militaryBranch" slot="1"/>
    <tree>(root serve VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>the Royal Navy</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) holds the rank of [Captain](militaryRank).</text>
    <fact relation="militaryRank" slot="1"/>
    <tree>(root hold VERB (nsubj $0 PROPN) * (obj rank NOUN Definite=Def (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Captain</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) fought in [the Crimean War](battle).</text>
    <fact relation="battle" slot="1"/>
    <tree>(root fight VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>the Crimean War</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was involved in [the Crimean War](battle).</text>
    <fact relation="battle" slot="1"/>
    <tree>(root involve VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>the Crimean War</sample>
  </entry>
  <entry>
    <text>[Mary Somerville](commander) was a commander in [Ada Lovelace](name).</text>
    <fact relation="commander" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj $1 PROPN #0) * (pred commander NOUN Definite=Ind (nmod $0 PROPN (case in ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Mary Somerville</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) was a crew member of [Apollo 12](mission).</text>
    <fact relation="mission" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj $0 PROPN) * (pred member NOUN Definite=Ind (compound crew NOUN) * (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>Apollo 12</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) spent [300 minutes](timeInSpace) in space.</text>
    <fact relation="timeInSpace" slot="1"/>
    <tree>(root spend VERB Tense=Past (nsubj $0 PROPN) * (obj $1 NOUN #0) (obl space NOUN (case in ADP) *))</tree>
    <sample>Ada Lovelace</sample>
    <sample>300 minutes</sample>
  </entry>
  <entry>
    <text>[Ada Lovelace](name) has a net worth of [900 dollars](netWorth).</text>
    <fact relation="netWorth" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj worth NOUN Definite=Ind|Number=Sing (amod net ADJ) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Ada Lovelace</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) plays for [Benfica](club).</text>
    <fact relation="club" slot="1"/>
    <tree>(root play VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case for ADP) *))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) has played for [Benfica](club).</text>
    <fact relation="club" slot="1"/>
    <tree>(root play VERB Perfect=Yes (nsubj $0 PROPN) * (obl $1 PROPN #0 (case for ADP) *))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) currently plays for [Benfica](currentclub).</text>
    <fact relation="currentclub" slot="1"/>
    <tree>(root play VERB (nsubj $0 PROPN) (advmod currently ADV) * (obl $1 PROPN #0 (case for ADP) *))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name)'s current club is [Benfica](currentclub).</text>
    <fact relation="currentclub" slot="1"/>
    <tree>(root be VERB (nsubj club NOUN (nmod:poss $0 PROPN) (amod current ADJ) *) * (pred $1 PROPN #0))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) used to play for [Benfica](formerTeam).</text>
    <fact relation="formerTeam" slot="1"/>
    <tree>(root use VERB Tense=Past (nsubj $0 PROPN) * (xcomp play VERB VerbForm=Inf (mark to PART) * (obl $1 PROPN #0 (case for ADP) *)))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) formerly played for [Benfica](formerTeam).</text>
    <fact relation="formerTeam" slot="1"/>
    <tree>(root play VERB Tense=Past (nsubj $0 PROPN) (advmod formerly ADV) * (obl $1 PROPN #0 (case for ADP) *))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) played for the youth club [Benfica](youthclub).</text>
    <fact relation="youthclub" slot="1"/>
    <tree>(root play VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case for ADP) (compound club NOUN Definite=Def (compound youth NOUN) *) *))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name)'s youth club was [Benfica](youthclub).</text>
    <fact relation="youthclub" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj club NOUN (nmod:poss $0 PROPN) (compound youth NOUN) *) * (pred $1 PROPN #0))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) debuted with [Benfica](debutTeam).</text>
    <fact relation="debutTeam" slot="1"/>
    <tree>(root debut VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case with ADP) *))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) plays for the national team of [Portugal](nationalTeam).</text>
    <fact relation="nationalTeam" slot="1"/>
    <tree>(root play VERB (nsubj $0 PROPN) * (obl team NOUN Definite=Def (case for ADP) (amod national ADJ) * (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Maria Silva</sample>
    <sample>Portugal</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name)'s position is [Goalkeeper](position).</text>
    <fact relation="position" slot="1"/>
    <tree>(root be VERB (nsubj position NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Maria Silva</sample>
    <sample>Goalkeeper</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name)'s player number is [7](playerNumber).</text>
    <fact relation="playerNumber" slot="1"/>
    <tree>(root be VERB (nsubj number NOUN (nmod:poss $0 PROPN) (compound player NOUN) *) * (pred $1 NUM #0))</tree>
    <sample>Maria Silva</sample>
    <sample>7</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) was drafted by [Benfica](draftTeam).</text>
    <fact relation="draftTeam" slot="1"/>
    <tree>(root draft VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Maria Silva</sample>
    <sample>Benfica</sample>
  </entry>
  <entry>
    <text>[Maria Silva](name) was drafted in [2011](draftYear).</text>
    <fact relation="draftYear" slot="1"/>
    <tree>(root draft VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Maria Silva</sample>
    <sample>2011</sample>
  </entry>
  <entry>
    <text>[Benfica](name) plays in [the Premier League](league).</text>
    <fact relation="league" slot="1"/>
    <tree>(root play VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Benfica</sample>
    <sample>the Premier League</sample>
  </entry>
  <entry>
    <text>[Benfica](name) competes in [the Premier League](league).</text>
    <fact relation="league" slot="1"/>
    <tree>(root compete VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Benfica</sample>
    <sample>the Premier League</sample>
  </entry>
  <entry>
    <text>[Benfica](name)'s ground is [Wembley](ground).</text>
    <fact relation="ground" slot="1"/>
    <tree>(root be VERB (nsubj ground NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Benfica</sample>
    <sample>Wembley</sample>
  </entry>
  <entry>
    <text>[Benfica](name) plays at [Wembley](ground).</text>
    <fact relation="ground" slot="1"/>
    <tree>(root play VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Benfica</sample>
    <sample>Wembley</sample>
  </entry>
  <entry>
    <text>[Benfica](name) is managed by [Maria Silva](manager).</text>
    <fact relation="manager" slot="1"/>
    <tree>(root manage VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Benfica</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The manager of [Benfica](name) is [Maria Silva](manager).</text>
    <fact relation="manager" slot="1"/>
    <tree>(root be VERB (nsubj manager NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Benfica</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Benfica](name) is coached by [Maria Silva](coach).</text>
    <fact relation="coach" slot="1"/>
    <tree>(root coach VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Benfica</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The coach of [Benfica](name) is [Maria Silva](coach).</text>
    <fact relation="coach" slot="1"/>
    <tree>(root be VERB (nsubj coach NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Benfica</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Benfica](name) is captained by [Maria Silva](captain).</text>
    <fact relation="captain" slot="1"/>
    <tree>(root captain VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Benfica</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Benfica](name) played in the [2014](season) season.</text>
    <fact relation="season" slot="1"/>
    <tree>(root play VERB Tense=Past (nsubj $0 PROPN) * (obl season NOUN Definite=Def|Number=Sing (case in ADP) (nummod $1 NUM #0) *))</tree>
    <sample>Benfica</sample>
    <sample>2014</sample>
  </entry>
  <entry>
    <text>The champions of [Benfica](name) are [Porto](champions).</text>
    <fact relation="champions" slot="1"/>
    <tree>(root be VERB (nsubj champion NOUN Definite=Def|Number=Plur (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Benfica</sample>
    <sample>Porto</sample>
  </entry>
  <entry>
    <text>[Benfica](name)'s sport is [football](sport).</text>
    <fact relation="sport" slot="1"/>
    <tree>(root be VERB (nsubj sport NOUN (nmod:poss $0 PROPN) *) * (pred $1 NOUN #0))</tree>
    <sample>Benfica</sample>
    <sample>football</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) was directed by [Alfred Hitchcock](director).</text>
    <fact relation="director" slot="1"/>
    <tree>(root direct VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Alfred Hitchcock</sample>
  </entry>
  <entry>
    <text>The director of [Vertigo](name) is [Alfred Hitchcock](director).</text>
    <fact relation="director" slot="1"/>
    <tree>(root be VERB (nsubj director NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Vertigo</sample>
    <sample>Alfred Hitchcock</sample>
  </entry>
  <entry>
    <text>[Alfred Hitchcock](director) directed [Vertigo](name).</text>
    <fact relation="director" slot="1"/>
    <tree>(root direct VERB Tense=Past (nsubj $1 PROPN #0) * (obj $0 PROPN))</tree>
    <sample>Vertigo</sample>
    <sample>Alfred Hitchcock</sample>
  </entry>
  <entry>
    <text>[Imagine](name) is by [John Lennon](artist).</text>
    <fact relation="artist" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>John Lennon</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was performed by [John Lennon](artist).</text>
    <fact relation="artist" slot="1"/>
    <tree>(root perform VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>John Lennon</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was recorded by [John Lennon](artist).</text>
    <fact relation="artist" slot="1"/>
    <tree>(root record VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>John Lennon</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was written by [George Eliot](author).</text>
    <fact relation="author" slot="1"/>
    <tree>(root write VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>George Eliot</sample>
  </entry>
  <entry>
    <text>The author of [Middlemarch](name) is [George Eliot](author).</text>
    <fact relation="author" slot="1"/>
    <tree>(root be VERB (nsubj author NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Middlemarch</sample>
    <sample>George Eliot</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was written by [George Eliot](writer).</text>
    <fact relation="writer" slot="1"/>
    <tree>(root write VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>George Eliot</sample>
  </entry>
  <entry>
    <text>[George Eliot](writer) wrote [Middlemarch](name).</text>
    <fact relation="writer" slot="1"/>
    <tree>(root write VERB Tense=Past (nsubj $1 PROPN #0) * (obj $0 PROPN))</tree>
    <sample>Middlemarch</sample>
    <sample>George Eliot</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was created by [George Eliot](creator).</text>
    <fact relation="creator" slot="1"/>
    <tree>(root create VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>George Eliot</sample>
  </entry>
  <entry>
    <text>The creator of [Middlemarch](name) is [George Eliot](creator).</text>
    <fact relation="creator" slot="1"/>
    <tree>(root be VERB (nsubj creator NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Middlemarch</sample>
    <sample>George Eliot</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was illustrated by [Maria Silva](illustrator).</text>
    <fact relation="illustrator" slot="1"/>
    <tree>(root illustrate VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was translated by [Maria Silva](translator).</text>
    <fact relation="translator" slot="1"/>
    <tree>(root translate VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The cover of [Middlemarch](name) was designed by [Maria Silva](coverArtist).</text>
    <fact relation="coverArtist" slot="1"/>
    <tree>(root design VERB Tense=Past|Voice=Pass (nsubj cover NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is edited by [Maria Silva](editor).</text>
    <fact relation="editor" slot="1"/>
    <tree>(root edit VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The editor of [Middlemarch](name) is [Maria Silva](editor).</text>
    <fact relation="editor" slot="1"/>
    <tree>(root be VERB (nsubj editor NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Middlemarch</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is published by [Penguin](publisher).</text>
    <fact relation="publisher" slot="1"/>
    <tree>(root publish VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Penguin</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was published by [Penguin](publisher).</text>
    <fact relation="publisher" slot="1"/>
    <tree>(root publish VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Penguin</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was published on [5 June 1871](publicationDate).</text>
    <fact relation="publicationDate" slot="1"/>
    <tree>(root publish VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>5 June 1871</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was first published in [1871](firstPublicationYear).</text>
    <fact relation="firstPublicationYear" slot="1"/>
    <tree>(root publish VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) (advmod first ADV) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>1871</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) has [880](numberOfPages) pages.</text>
    <fact relation="numberOfPages" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj page NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Middlemarch</sample>
    <sample>880</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is [880](numberOfPages) pages long.</text>
    <fact relation="numberOfPages" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred long ADJ (obl:unmarked page NOUN (nummod $1 NUM #0) *) *))</tree>
    <sample>Middlemarch</sample>
    <sample>880</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is available in [print](mediaType).</text>
    <fact relation="mediaType" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred available ADJ (obl $1 NOUN #0 (case in ADP) *)))</tree>
    <sample>Middlemarch</sample>
    <sample>print</sample>
  </entry>
  <entry>
    <text>The genre of [Middlemarch](name) is [realism](genre).</text>
    <fact relation="genre" slot="1"/>
    <tree>(root be VERB (nsubj genre NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Middlemarch</sample>
    <sample>realism</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name)'s genre is [realism](genre).</text>
    <fact relation="genre" slot="1"/>
    <tree>(root be VERB (nsubj genre NOUN (nmod:poss $0 PROPN) *) * (pred $1 NOUN #0))</tree>
    <sample>Middlemarch</sample>
    <sample>realism</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is in the [realism](genre) genre.</text>
    <fact relation="genre" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred genre NOUN Definite=Def (case in ADP) (compound $1 NOUN #0) *))</tree>
    <sample>Middlemarch</sample>
    <sample>realism</sample>
  </entry>
  <entry>
    <text>The literary genre of [Middlemarch](name) is [realism](literaryGenre).</text>
    <fact relation="literaryGenre" slot="1"/>
    <tree>(root be VERB (nsubj genre NOUN Definite=Def (amod literary ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Middlemarch</sample>
    <sample>realism</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is about [marriage](subject).</text>
    <fact relation="subject" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 NOUN #0 (case about ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>marriage</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) covers the field of [biology](academicDiscipline).</text>
    <fact relation="academicDiscipline" slot="1"/>
    <tree>(root cover VERB (nsubj $0 PROPN) * (obj field NOUN Definite=Def (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Middlemarch</sample>
    <sample>biology</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is part of the [Discworld](series) series.</text>
    <fact relation="series" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred part NOUN (nmod series NOUN Definite=Def (case of ADP) (compound $1 PROPN #0) *)))</tree>
    <sample>Middlemarch</sample>
    <sample>Discworld</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is based on [Hamlet](basedOn).</text>
    <fact relation="basedOn" slot="1"/>
    <tree>(root base VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Hamlet</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) stars [James Stewart](starring).</text>
    <fact relation="starring" slot="1"/>
    <tree>(root star VERB (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Vertigo</sample>
    <sample>James Stewart</sample>
  </entry>
  <entry>
    <text>[James Stewart](starring) starred in [Vertigo](name).</text>
    <fact relation="starring" slot="1"/>
    <tree>(root star VERB Tense=Past (nsubj $1 PROPN #0) * (obl $0 PROPN (case in ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>James Stewart</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) was produced by [Maria Silva](producer).</text>
    <fact relation="producer" slot="1"/>
    <tree>(root produce VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Maria Silva](producer) produced [Vertigo](name).</text>
    <fact relation="producer" slot="1"/>
    <tree>(root produce VERB Tense=Past (nsubj $1 PROPN #0) * (obj $0 PROPN))</tree>
    <sample>Vertigo</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The producer of [Vertigo](name) is [Maria Silva](producer).</text>
    <fact relation="producer" slot="1"/>
    <tree>(root be VERB (nsubj producer NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Vertigo</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The executive producer of [Vertigo](name) is [Maria Silva](executiveProducer).</text>
    <fact relation="executiveProducer" slot="1"/>
    <tree>(root be VERB (nsubj producer NOUN Definite=Def (amod executive ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Vertigo</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The screenplay of [Vertigo](name) was written by [Maria Silva](screenwriter).</text>
    <fact relation="screenwriter" slot="1"/>
    <tree>(root write VERB Tense=Past|Voice=Pass (nsubj screenplay NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The music for [Vertigo](name) was composed by [Bernard Herrmann](musicComposer).</text>
    <fact relation="musicComposer" slot="1"/>
    <tree>(root compose VERB Tense=Past|Voice=Pass (nsubj music NOUN Definite=Def (nmod $0 PROPN (case for ADP) *)) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Bernard Herrmann</sample>
  </entry>
  <entry>
    <text>[Bernard Herrmann](musicComposer) composed the music for [Vertigo](name).</text>
    <fact relation="musicComposer" slot="1"/>
    <tree>(root compose VERB Tense=Past (nsubj $1 PROPN #0) * (obj music NOUN Definite=Def) (obl $0 PROPN (case for ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Bernard Herrmann</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) has music composed by [Bernard Herrmann](musicComposer).</text>
    <fact relation="musicComposer" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj music NOUN (acl compose VERB VerbForm=Part|Voice=Pass (obl:agent $1 PROPN #0 (case by ADP) *))))</tree>
    <sample>Vertigo</sample>
    <sample>Bernard Herrmann</sample>
  </entry>
  <entry>
    <text>[Robert Burks](cinematography) was the cinematographer for [Vertigo](name).</text>
    <fact relation="cinematography" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj $1 PROPN #0) * (pred cinematographer NOUN Definite=Def (nmod $0 PROPN (case for ADP) *)))</tree>
    <sample>Vertigo</sample>
    <sample>Robert Burks</sample>
  </entry>
  <entry>
    <text>The cinematography for [Vertigo](name) was done by [Robert Burks](cinematography).</text>
    <fact relation="cinematography" slot="1"/>
    <tree>(root do VERB Tense=Past|Voice=Pass (nsubj cinematography NOUN Definite=Def (nmod $0 PROPN (case for ADP) *)) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Robert Burks</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) has cinematography by [Robert Burks](cinematography).</text>
    <fact relation="cinematography" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj cinematography NOUN (nmod $1 PROPN #0 (case by ADP) *)))</tree>
    <sample>Vertigo</sample>
    <sample>Robert Burks</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) was edited by [George Tomasini](editing).</text>
    <fact relation="editing" slot="1"/>
    <tree>(root edit VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>George Tomasini</sample>
  </entry>
  <entry>
    <text>The editor of [Vertigo](name) is [George Tomasini](editing).</text>
    <fact relation="editing" slot="1"/>
    <tree>(root be VERB (nsubj editor NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Vertigo</sample>
    <sample>George Tomasini</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) is narrated by [Maria Silva](narrator).</text>
    <fact relation="narrator" slot="1"/>
    <tree>(root narrate VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) is hosted by [Maria Silva](presenter).</text>
    <fact relation="presenter" slot="1"/>
    <tree>(root host VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) is voiced by [Maria Silva](voice).</text>
    <fact relation="voice" slot="1"/>
    <tree>(root voice VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) was distributed by [Paramount](distributor).</text>
    <fact relation="distributor" slot="1"/>
    <tree>(root distribute VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Paramount</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) is distributed by [Paramount](distributor).</text>
    <fact relation="distributor" slot="1"/>
    <tree>(root distribute VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Paramount</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) was produced by [Paramount](productionCompany).</text>
    <fact relation="productionCompany" slot="1"/>
    <tree>(root produce VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>Paramount</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) had a budget of [900 dollars](budget).</text>
    <fact relation="budget" slot="1"/>
    <tree>(root have VERB Tense=Past (nsubj $0 PROPN) * (obj budget NOUN Definite=Ind (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Vertigo</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>The budget of [Vertigo](name) was [900 dollars](budget).</text>
    <fact relation="budget" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj budget NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Vertigo</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) grossed [900 dollars](gross).</text>
    <fact relation="gross" slot="1"/>
    <tree>(root gross VERB Tense=Past (nsubj $0 PROPN) * (obj $1 NOUN #0))</tree>
    <sample>Vertigo</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) has a runtime of [128 minutes](runtime).</text>
    <fact relation="runtime" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj runtime NOUN Definite=Ind (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Vertigo</sample>
    <sample>128 minutes</sample>
  </entry>
  <entry>
    <text>The runtime of [Vertigo](name) is [128 minutes](runtime).</text>
    <fact relation="runtime" slot="1"/>
    <tree>(root be VERB (nsubj runtime NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Vertigo</sample>
    <sample>128 minutes</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) was released on [9 May 1958](releaseDate).</text>
    <fact relation="releaseDate" slot="1"/>
    <tree>(root release VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>9 May 1958</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) was released in [1958](releaseYear).</text>
    <fact relation="releaseYear" slot="1"/>
    <tree>(root release VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>1958</sample>
  </entry>
  <entry>
    <text>The IMDb ID of [Vertigo](name) is [0052357](imdbId).</text>
    <fact relation="imdbId" slot="1"/>
    <tree>(root be VERB (nsubj ID PROPN Definite=Def (compound IMDb NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Vertigo</sample>
    <sample>0052357</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) has the IMDb ID [0052357](imdbId).</text>
    <fact relation="imdbId" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj ID PROPN Definite=Def (compound IMDb NOUN) *) (obl:unmarked $1 NUM #0))</tree>
    <sample>Vertigo</sample>
    <sample>0052357</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) was broadcast by [NBC](broadcastedBy).</text>
    <fact relation="broadcastedBy" slot="1"/>
    <tree>(root broadcast VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>NBC</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) first aired on [9 May 1958](firstAired).</text>
    <fact relation="firstAired" slot="1"/>
    <tree>(root air VERB Tense=Past (nsubj $0 PROPN) (advmod first ADV) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>9 May 1958</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) last aired on [9 May 1960](lastAired).</text>
    <fact relation="lastAired" slot="1"/>
    <tree>(root air VERB Tense=Past (nsubj $0 PROPN) (advmod last ADV) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Vertigo</sample>
    <sample>9 May 1960</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) has [20](numberOfEpisodes) episodes.</text>
    <fact relation="numberOfEpisodes" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj episode NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Vertigo</sample>
    <sample>20</sample>
  </entry>
  <entry>
    <text>[Vertigo](name) has [3](numberOfSeasons) seasons.</text>
    <fact relation="numberOfSeasons" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj season NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Vertigo</sample>
    <sample>3</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was performed by [John Lennon](musicalArtist).</text>
    <fact relation="musicalArtist" slot="1"/>
    <tree>(root perform VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>John Lennon</sample>
  </entry>
  <entry>
    <text>[Imagine](name) is by [John Lennon](musicalArtist).</text>
    <fact relation="musicalArtist" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>John Lennon</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was performed by the band [Queen](musicalBand).</text>
    <fact relation="musicalBand" slot="1"/>
    <tree>(root perform VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN Definite=Def #0 (case by ADP) (compound band NOUN) *))</tree>
    <sample>Imagine</sample>
    <sample>Queen</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was performed by [Queen](musicalBand).</text>
    <fact relation="musicalBand" slot="1"/>
    <tree>(root perform VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>Queen</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was composed by [John Lennon](composer).</text>
    <fact relation="composer" slot="1"/>
    <tree>(root compose VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>John Lennon</sample>
  </entry>
  <entry>
    <text>The lyrics of [Imagine](name) were written by [John Lennon](lyricist).</text>
    <fact relation="lyricist" slot="1"/>
    <tree>(root write VERB Tense=Past|Voice=Pass (nsubj lyric NOUN Definite=Def|Number=Plur (nmod $0 PROPN (case of ADP) *)) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>John Lennon</sample>
  </entry>
  <entry>
    <text>[Imagine](name) is on the album [Milestones](album).</text>
    <fact relation="album" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN Definite=Def #0 (case on ADP) (compound album NOUN) *))</tree>
    <sample>Imagine</sample>
    <sample>Milestones</sample>
  </entry>
  <entry>
    <text>[Imagine](name) appears on the album [Milestones](album).</text>
    <fact relation="album" slot="1"/>
    <tree>(root appear VERB (nsubj $0 PROPN) * (obl $1 PROPN Definite=Def #0 (case on ADP) (compound album NOUN) *))</tree>
    <sample>Imagine</sample>
    <sample>Milestones</sample>
  </entry>
  <entry>
    <text>[Imagine](name)'s record label is [Apple Records](recordLabel).</text>
    <fact relation="recordLabel" slot="1"/>
    <tree>(root be VERB (nsubj label NOUN (nmod:poss $0 PROPN) (compound record NOUN) *) * (pred $1 PROPN #0))</tree>
    <sample>Imagine</sample>
    <sample>Apple Records</sample>
  </entry>
  <entry>
    <text>The record label of [Imagine](name) is [Apple Records](recordLabel).</text>
    <fact relation="recordLabel" slot="1"/>
    <tree>(root be VERB (nsubj label NOUN Definite=Def (compound record NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Imagine</sample>
    <sample>Apple Records</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was recorded in [London](recordedIn).</text>
    <fact relation="recordedIn" slot="1"/>
    <tree>(root record VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>London</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was recorded on [27 May 1971](recordDate).</text>
    <fact relation="recordDate" slot="1"/>
    <tree>(root record VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>27 May 1971</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was released on [vinyl](format).</text>
    <fact relation="format" slot="1"/>
    <tree>(root release VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 NOUN #0 (case on ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>vinyl</sample>
  </entry>
  <entry>
    <text>[Imagine](name) is available on [vinyl](format).</text>
    <fact relation="format" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred available ADJ (obl $1 NOUN #0 (case on ADP) *)))</tree>
    <sample>Imagine</sample>
    <sample>vinyl</sample>
  </entry>
  <entry>
    <text>[Imagine](name) was certified by [Gold](certification).</text>
    <fact relation="certification" slot="1"/>
    <tree>(root certify VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Imagine</sample>
    <sample>Gold</sample>
  </entry>
  <entry>
    <text>[Imagine](name)'s certification is [Gold](certification).</text>
    <fact relation="certification" slot="1"/>
    <tree>(root be VERB (nsubj certification NOUN (nmod:poss $0 PROPN) *) * (pred $1 ADJ #0))</tree>
    <sample>Imagine</sample>
    <sample>Gold</sample>
  </entry>
  <entry>
    <text>[Dave Grohl](bandMember) is a member of [Nirvana](name).</text>
    <fact relation="bandMember" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred member NOUN Definite=Ind (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Nirvana</sample>
    <sample>Dave Grohl</sample>
  </entry>
  <entry>
    <text>[Dave Grohl](formerBandMember) is a former member of [Nirvana](name).</text>
    <fact relation="formerBandMember" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred member NOUN Definite=Ind (amod former ADJ) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Nirvana</sample>
    <sample>Dave Grohl</sample>
  </entry>
  <entry>
    <text>[Nirvana](name) is associated with [Queen](associatedBand).</text>
    <fact relation="associatedBand" slot="1"/>
    <tree>(root associate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case with ADP) *))</tree>
    <sample>Nirvana</sample>
    <sample>Queen</sample>
  </entry>
  <entry>
    <text>[Nirvana](name) plays the [guitar](instrument).</text>
    <fact relation="instrument" slot="1"/>
    <tree>(root play VERB (nsubj $0 PROPN) * (obj $1 NOUN Definite=Def #0))</tree>
    <sample>Nirvana</sample>
    <sample>guitar</sample>
  </entry>
  <entry>
    <text>[Jazz](name) has its stylistic origins in [blues](stylisticOrigin).</text>
    <fact relation="stylisticOrigin" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj origin NOUN Number=Plur (nmod:poss it PRON Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs) (amod stylistic ADJ) * (nmod $1 NOUN #0 (case in ADP) *)))</tree>
    <sample>Jazz</sample>
    <sample>blues</sample>
  </entry>
  <entry>
    <text>[Jazz](name) originated from [blues](stylisticOrigin).</text>
    <fact relation="stylisticOrigin" slot="1"/>
    <tree>(root originate VERB Tense=Past (nsubj $0 PROPN) * (obl $1 NOUN #0 (case from ADP) *))</tree>
    <sample>Jazz</sample>
    <sample>blues</sample>
  </entry>
  <entry>
    <text>[Funk](derivative) is derived from [Jazz](name).</text>
    <fact relation="derivative" slot="1"/>
    <tree>(root derive VERB Voice=Pass (nsubj $1 NOUN #0) * (obl $0 PROPN (case from ADP) *))</tree>
    <sample>Jazz</sample>
    <sample>Funk</sample>
  </entry>
  <entry>
    <text>[Funk](derivative) is a derivative of [Jazz](name).</text>
    <fact relation="derivative" slot="1"/>
    <tree>(root be VERB (nsubj $1 NOUN #0) * (pred derivative NOUN Definite=Ind (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Jazz</sample>
    <sample>Funk</sample>
  </entry>
  <entry>
    <text>[Bebop](musicSubgenre) is a subgenre of [Jazz](name).</text>
    <fact relation="musicSubgenre" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred subgenre NOUN Definite=Ind (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Jazz</sample>
    <sample>Bebop</sample>
  </entry>
  <entry>
    <text>[Afrobeat](musicFusionGenre) is a fusion genre of [Jazz](name).</text>
    <fact relation="musicFusionGenre" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred genre NOUN Definite=Ind (compound fusion NOUN) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Jazz</sample>
    <sample>Afrobeat</sample>
  </entry>
  <entry>
    <text>The ISBN of [Middlemarch](name) is [0141439548](isbn).</text>
    <fact relation="isbn" slot="1"/>
    <tree>(root be VERB (nsubj ISBN NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Middlemarch</sample>
    <sample>0141439548</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) has the ISBN number [0141439548](isbn).</text>
    <fact relation="isbn" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj number NOUN Definite=Def (compound ISBN PROPN) * (nummod $1 NUM #0)))</tree>
    <sample>Middlemarch</sample>
    <sample>0141439548</sample>
  </entry>
  <entry>
    <text>The ISSN of [Middlemarch](name) is [00280836](issn).</text>
    <fact relation="issn" slot="1"/>
    <tree>(root be VERB (nsubj ISSN PROPN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Middlemarch</sample>
    <sample>00280836</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) has the ISSN number [00280836](issn).</text>
    <fact relation="issn" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj number NOUN Definite=Def (compound ISSN PROPN) * (nummod $1 NUM #0)))</tree>
    <sample>Middlemarch</sample>
    <sample>00280836</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was preceded by [Romola](precededBy).</text>
    <fact relation="precededBy" slot="1"/>
    <tree>(root precede VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Romola</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) came after [Romola](precededBy).</text>
    <fact relation="precededBy" slot="1"/>
    <tree>(root come VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case after ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Romola</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) was followed by [Romola](followedBy).</text>
    <fact relation="followedBy" slot="1"/>
    <tree>(root follow VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>Romola</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is abbreviated as [MM](abbreviation).</text>
    <fact relation="abbreviation" slot="1"/>
    <tree>(root abbreviate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case as ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>MM</sample>
  </entry>
  <entry>
    <text>The abbreviation of [Middlemarch](name) is [MM](abbreviation).</text>
    <fact relation="abbreviation" slot="1"/>
    <tree>(root be VERB (nsubj abbreviation NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Middlemarch</sample>
    <sample>MM</sample>
  </entry>
  <entry>
    <text>[Dorothea](character) is a character in [Middlemarch](name).</text>
    <fact relation="character" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred character NOUN Definite=Ind (nmod $0 PROPN (case in ADP) *)))</tree>
    <sample>Middlemarch</sample>
    <sample>Dorothea</sample>
  </entry>
  <entry>
    <text>[Middlemarch](name) is held in [the Louvre](museum).</text>
    <fact relation="museum" slot="1"/>
    <tree>(root hold VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Middlemarch</sample>
    <sample>the Louvre</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is in [Portugal](country).</text>
    <fact relation="country" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Portugal</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is located in [Portugal](country).</text>
    <fact relation="country" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Portugal</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is located in [Portugal](location).</text>
    <fact relation="location" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Portugal</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is in [Portugal](location).</text>
    <fact relation="location" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Portugal</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is located in [Porto](city).</text>
    <fact relation="city" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Porto</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is in [Porto](city).</text>
    <fact relation="city" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Porto</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is located in [Estremadura](state).</text>
    <fact relation="state" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Estremadura</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is in [Estremadura](state).</text>
    <fact relation="state" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Estremadura</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is in the [Estremadura](region) region.</text>
    <fact relation="region" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred region NOUN Definite=Def (case in ADP) (compound $1 PROPN #0) *))</tree>
    <sample>Lisbon</sample>
    <sample>Estremadura</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is located in [Estremadura](region).</text>
    <fact relation="region" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Estremadura</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is located in [Portugal](locationCountry).</text>
    <fact relation="locationCountry" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Portugal</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is in [Europe](continent).</text>
    <fact relation="continent" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Europe</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is in the ceremonial county of [Kent](ceremonialCounty).</text>
    <fact relation="ceremonialCounty" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred county NOUN Definite=Def (case in ADP) (amod ceremonial ADJ) * (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>Kent</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is part of [Portugal](isPartOf).</text>
    <fact relation="isPartOf" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred part NOUN (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>Portugal</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is a part of [Portugal](isPartOf).</text>
    <fact relation="isPartOf" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred part NOUN Definite=Ind (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>Portugal</sample>
  </entry>
  <entry>
    <text>[Alfama](part) is part of [Lisbon](name).</text>
    <fact relation="part" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred part NOUN (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>Alfama</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) includes [Alfama](part).</text>
    <fact relation="part" slot="1"/>
    <tree>(root include VERB (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Lisbon</sample>
    <sample>Alfama</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is located at [12 Main Street](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root locate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case at ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>12 Main Street</sample>
  </entry>
  <entry>
    <text>The address of [Lisbon](name) is [12 Main Street](address).</text>
    <fact relation="address" slot="1"/>
    <tree>(root be VERB (nsubj address NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Lisbon</sample>
    <sample>12 Main Street</sample>
  </entry>
  <entry>
    <text>The postal code of [Lisbon](name) is [1100](postalCode).</text>
    <fact relation="postalCode" slot="1"/>
    <tree>(root be VERB (nsubj code NOUN Definite=Def (amod postal ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Lisbon</sample>
    <sample>1100</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has the postal code [1100](postalCode).</text>
    <fact relation="postalCode" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj code NOUN Definite=Def (amod postal ADJ) * (nummod $1 NUM #0)))</tree>
    <sample>Lisbon</sample>
    <sample>1100</sample>
  </entry>
  <entry>
    <text>The area code of [Lisbon](name) is [213](areaCode).</text>
    <fact relation="areaCode" slot="1"/>
    <tree>(root be VERB (nsubj code NOUN Definite=Def (compound area NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Lisbon</sample>
    <sample>213</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has the area code [213](areaCode).</text>
    <fact relation="areaCode" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj code NOUN (compound area NOUN Definite=Def) * (nummod $1 NUM #0)))</tree>
    <sample>Lisbon</sample>
    <sample>213</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is in the [Western European Time](timeZone) time zone.</text>
    <fact relation="timeZone" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred zone NOUN Definite=Def (case in ADP) (compound $1 PROPN #0) (compound time NOUN) *))</tree>
    <sample>Lisbon</sample>
    <sample>Western European Time</sample>
  </entry>
  <entry>
    <text>The time zone of [Lisbon](name) is [Western European Time](timeZone).</text>
    <fact relation="timeZone" slot="1"/>
    <tree>(root be VERB (nsubj zone NOUN Definite=Def (compound time NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Lisbon</sample>
    <sample>Western European Time</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has a UTC offset of [2](utcOffset).</text>
    <fact relation="utcOffset" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj offset NOUN Definite=Ind (compound UTC NOUN) * (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>2</sample>
  </entry>
  <entry>
    <text>The UTC offset of [Lisbon](name) is [2](utcOffset).</text>
    <fact relation="utcOffset" slot="1"/>
    <tree>(root be VERB (nsubj offset NOUN Definite=Def (compound UTC NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Lisbon</sample>
    <sample>2</sample>
  </entry>
  <entry>
    <text>The grid reference of [Lisbon](name) is [TQ3080](gridReference).</text>
    <fact relation="gridReference" slot="1"/>
    <tree>(root be VERB (nsubj reference NOUN Definite=Def (compound grid NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Lisbon</sample>
    <sample>TQ3080</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has a population of [545000](populationTotal).</text>
    <fact relation="populationTotal" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj population NOUN Definite=Ind (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>545000</sample>
  </entry>
  <entry>
    <text>The population of [Lisbon](name) is [545000](populationTotal).</text>
    <fact relation="populationTotal" slot="1"/>
    <tree>(root be VERB (nsubj population NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Lisbon</sample>
    <sample>545000</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has a metropolitan population of [2900000](populationMetro).</text>
    <fact relation="populationMetro" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj population NOUN Definite=Ind (amod metropolitan ADJ) * (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>2900000</sample>
  </entry>
  <entry>
    <text>The metropolitan population of [Lisbon](name) is [2900000](populationMetro).</text>
    <fact relation="populationMetro" slot="1"/>
    <tree>(root be VERB (nsubj population NOUN Definite=Def (amod metropolitan ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Lisbon</sample>
    <sample>2900000</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has an urban population of [2900000](populationUrban).</text>
    <fact relation="populationUrban" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj population NOUN Definite=Ind (amod urban ADJ) * (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>2900000</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has a population density of [5400](populationDensity).</text>
    <fact relation="populationDensity" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj density NOUN Definite=Ind (compound population NOUN) * (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>5400</sample>
  </entry>
  <entry>
    <text>The population density of [Lisbon](name) is [5400](populationDensity).</text>
    <fact relation="populationDensity" slot="1"/>
    <tree>(root be VERB (nsubj density NOUN Definite=Def (compound population NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Lisbon</sample>
    <sample>5400</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has a metropolitan population density of [950](populationMetroDensity).</text>
    <fact relation="populationMetroDensity" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj density NOUN Definite=Ind (compound population NOUN (amod metropolitan ADJ) *) * (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>950</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has a total area of [100 square kilometres](areaTotal).</text>
    <fact relation="areaTotal" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj area NOUN Definite=Ind (amod total ADJ) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>100 square kilometres</sample>
  </entry>
  <entry>
    <text>The total area of [Lisbon](name) is [100 square kilometres](areaTotal).</text>
    <fact relation="areaTotal" slot="1"/>
    <tree>(root be VERB (nsubj area NOUN Definite=Def (amod total ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Lisbon</sample>
    <sample>100 square kilometres</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has a land area of [85 square kilometres](areaOfLand).</text>
    <fact relation="areaOfLand" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj area NOUN Definite=Ind (compound land NOUN) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>85 square kilometres</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has a water area of [15 square kilometres](areaOfWater).</text>
    <fact relation="areaOfWater" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj area NOUN Definite=Ind (compound water NOUN) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>15 square kilometres</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has a metropolitan area of [3000 square kilometres](areaMetro).</text>
    <fact relation="areaMetro" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj area NOUN Definite=Ind (amod metropolitan ADJ) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>3000 square kilometres</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has an urban area of [950 square kilometres](areaUrban).</text>
    <fact relation="areaUrban" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj area NOUN Definite=Ind (amod urban ADJ) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>950 square kilometres</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is [20 metres](elevation) above sea level.</text>
    <fact relation="elevation" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred level NOUN (obl:unmarked $1 NOUN #0) (case above ADP) (compound sea NOUN) *))</tree>
    <sample>Lisbon</sample>
    <sample>20 metres</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) has an elevation of [20 metres](elevation) above sea level.</text>
    <fact relation="elevation" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj elevation NOUN Definite=Ind (obl of ADP) (nmod level NOUN (nmod:unmarked $1 NOUN #0) (case above ADP) (compound sea NOUN) *)))</tree>
    <sample>Lisbon</sample>
    <sample>20 metres</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is [20](elevationAboveTheSeaLevelInMetres) metres above sea level.</text>
    <fact relation="elevationAboveTheSeaLevelInMetres" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred level NOUN (obl:unmarked metre NOUN (nummod $1 NUM #0) *) (case above ADP) (compound sea NOUN) *))</tree>
    <sample>Lisbon</sample>
    <sample>20</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is [66](elevationAboveTheSeaLevelInFeet) feet above sea level.</text>
    <fact relation="elevationAboveTheSeaLevelInFeet" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred level NOUN (obl:unmarked foot NOUN (nummod $1 NUM #0) *) (case above ADP) (compound sea NOUN) *))</tree>
    <sample>Lisbon</sample>
    <sample>66</sample>
  </entry>
  <entry>
    <text>The nearest city to [Lisbon](name) is [Porto](nearestCity).</text>
    <fact relation="nearestCity" slot="1"/>
    <tree>(root be VERB (nsubj city NOUN Definite=Def (amod near ADJ Degree=Sup) * (nmod $0 PROPN (case to ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Lisbon</sample>
    <sample>Porto</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) borders [Oeiras](neighboringMunicipality).</text>
    <fact relation="neighboringMunicipality" slot="1"/>
    <tree>(root border VERB (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Lisbon</sample>
    <sample>Oeiras</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is twinned with [Madrid](twinCity).</text>
    <fact relation="twinCity" slot="1"/>
    <tree>(root twin VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case with ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>Madrid</sample>
  </entry>
  <entry>
    <text>The mayor of [Lisbon](name) is [Maria Silva](mayor).</text>
    <fact relation="mayor" slot="1"/>
    <tree>(root be VERB (nsubj mayor NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Lisbon</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Maria Silva](mayor) is the mayor of [Lisbon](name).</text>
    <fact relation="mayor" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred mayor NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Lisbon</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Lisbon](name) is governed by [the City Council](governingBody).</text>
    <fact relation="governingBody" slot="1"/>
    <tree>(root govern VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Lisbon</sample>
    <sample>the City Council</sample>
  </entry>
  <entry>
    <text>The capital of [Portugal](name) is [Lisbon](capital).</text>
    <fact relation="capital" slot="1"/>
    <tree>(root be VERB (nsubj capital NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>[Lisbon](capital) is the capital of [Portugal](name).</text>
    <fact relation="capital" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred capital NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Portugal</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>The largest city in [Portugal](name) is [Lisbon](largestCity).</text>
    <fact relation="largestCity" slot="1"/>
    <tree>(root be VERB (nsubj city NOUN Definite=Def (amod large ADJ Degree=Sup) * (nmod $0 PROPN (case in ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>[Lisbon](largestCity) is the largest city in [Portugal](name).</text>
    <fact relation="largestCity" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred city NOUN Definite=Def (amod large ADJ Degree=Sup) * (nmod $0 PROPN (case in ADP) *)))</tree>
    <sample>Portugal</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>The county seat of [Portugal](name) is [Lisbon](countySeat).</text>
    <fact relation="countySeat" slot="1"/>
    <tree>(root be VERB (nsubj seat NOUN Definite=Def (compound county NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>The leader of [Portugal](name) is [Maria Silva](leader).</text>
    <fact relation="leader" slot="1"/>
    <tree>(root be VERB (nsubj leader NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Maria Silva](leader) is the leader of [Portugal](name).</text>
    <fact relation="leader" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred leader NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Portugal</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Portugal](name) is led by [Maria Silva](leader).</text>
    <fact relation="leader" slot="1"/>
    <tree>(root lead VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Portugal</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The leader of [Portugal](name) has the title of [President](leaderTitle).</text>
    <fact relation="leaderTitle" slot="1"/>
    <tree>(root have VERB (nsubj leader NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (obj title NOUN Definite=Def (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Portugal</sample>
    <sample>President</sample>
  </entry>
  <entry>
    <text>[Portugal](name) is led by the [President](leaderTitle).</text>
    <fact relation="leaderTitle" slot="1"/>
    <tree>(root lead VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN Definite=Def #0 (case by ADP) *))</tree>
    <sample>Portugal</sample>
    <sample>President</sample>
  </entry>
  <entry>
    <text>[Portugal](name) is led by [the Liberal Party](leaderParty).</text>
    <fact relation="leaderParty" slot="1"/>
    <tree>(root lead VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Portugal</sample>
    <sample>the Liberal Party</sample>
  </entry>
  <entry>
    <text>The governor of [Portugal](name) is [Maria Silva](governor).</text>
    <fact relation="governor" slot="1"/>
    <tree>(root be VERB (nsubj governor NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The prime minister of [Portugal](name) is [Maria Silva](primeMinister).</text>
    <fact relation="primeMinister" slot="1"/>
    <tree>(root be VERB (nsubj minister NOUN Definite=Def (amod prime ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The monarch of [Portugal](name) is [Maria Silva](monarch).</text>
    <fact relation="monarch" slot="1"/>
    <tree>(root be VERB (nsubj monarch NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The government type of [Portugal](name) is [republic](governmentType).</text>
    <fact relation="governmentType" slot="1"/>
    <tree>(root be VERB (nsubj type NOUN Definite=Def (compound government NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Portugal</sample>
    <sample>republic</sample>
  </entry>
  <entry>
    <text>[Portugal](name)'s type of government is [republic](governmentType).</text>
    <fact relation="governmentType" slot="1"/>
    <tree>(root be VERB (nsubj type NOUN (nmod:poss $0 PROPN) * (nmod government NOUN (case of ADP) *)) * (pred $1 ADJ #0))</tree>
    <sample>Portugal</sample>
    <sample>republic</sample>
  </entry>
  <entry>
    <text>The legislature of [Portugal](name) is [the National Assembly](legislature).</text>
    <fact relation="legislature" slot="1"/>
    <tree>(root be VERB (nsubj legislature NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>the National Assembly</sample>
  </entry>
  <entry>
    <text>The language of [Portugal](name) is [Portuguese](language).</text>
    <fact relation="language" slot="1"/>
    <tree>(root be VERB (nsubj language NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 ADJ #0))</tree>
    <sample>Portugal</sample>
    <sample>Portuguese</sample>
  </entry>
  <entry>
    <text>[Portugal](name)'s language is [Portuguese](language).</text>
    <fact relation="language" slot="1"/>
    <tree>(root be VERB (nsubj language NOUN (nmod:poss $0 PROPN) *) * (pred $1 ADJ #0))</tree>
    <sample>Portugal</sample>
    <sample>Portuguese</sample>
  </entry>
  <entry>
    <text>The official language of [Portugal](name) is [Portuguese](officialLanguage).</text>
    <fact relation="officialLanguage" slot="1"/>
    <tree>(root be VERB (nsubj language NOUN Definite=Def (amod official ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 ADJ #0))</tree>
    <sample>Portugal</sample>
    <sample>Portuguese</sample>
  </entry>
  <entry>
    <text>[Portuguese](officialLanguage) is the official language of [Portugal](name).</text>
    <fact relation="officialLanguage" slot="1"/>
    <tree>(root be VERB (nsubj $1 ADJ #0) * (pred language NOUN Definite=Def (amod official ADJ) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Portugal</sample>
    <sample>Portuguese</sample>
  </entry>
  <entry>
    <text>[Mirandese](regionalLanguage) is a regional language of [Portugal](name).</text>
    <fact relation="regionalLanguage" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred language NOUN Definite=Ind (amod regional ADJ) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Portugal</sample>
    <sample>Mirandese</sample>
  </entry>
  <entry>
    <text>The currency of [Portugal](name) is the [Euro](currency).</text>
    <fact relation="currency" slot="1"/>
    <tree>(root be VERB (nsubj currency NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN Definite=Def #0))</tree>
    <sample>Portugal</sample>
    <sample>Euro</sample>
  </entry>
  <entry>
    <text>[Portugal](name) uses the [Euro](currency).</text>
    <fact relation="currency" slot="1"/>
    <tree>(root use VERB (nsubj $0 PROPN) * (obj $1 PROPN Definite=Def #0))</tree>
    <sample>Portugal</sample>
    <sample>Euro</sample>
  </entry>
  <entry>
    <text>The people of [Portugal](name) are called [Portuguese](demonym).</text>
    <fact relation="demonym" slot="1"/>
    <tree>(root call VERB Voice=Pass (nsubj people NOUN Definite=Def|Number=Plur (nmod $0 PROPN (case of ADP) *)) * (xcomp $1 ADJ #0))</tree>
    <sample>Portugal</sample>
    <sample>Portuguese</sample>
  </entry>
  <entry>
    <text>The demonym for [Portugal](name) is [Portuguese](demonym).</text>
    <fact relation="demonym" slot="1"/>
    <tree>(root be VERB (nsubj demonym NOUN Definite=Def (nmod $0 PROPN (case for ADP) *)) * (pred $1 ADJ #0))</tree>
    <sample>Portugal</sample>
    <sample>Portuguese</sample>
  </entry>
  <entry>
    <text>[Africans](ethnicGroup) are an ethnic group in [Portugal](name).</text>
    <fact relation="ethnicGroup" slot="1"/>
    <tree>(root be VERB (nsubj $1 NOUN Variant=Generic #0) * (pred group NOUN Definite=Ind|Number=Sing (amod ethnic ADJ) * (nmod $0 PROPN (case in ADP) *)))</tree>
    <sample>Portugal</sample>
    <sample>Africans</sample>
  </entry>
  <entry>
    <text>One of the ethnic groups in [Portugal](name) is [Africans](ethnicGroup).</text>
    <fact relation="ethnicGroup" slot="1"/>
    <tree>(root be VERB (nsubj one NUM (nmod group NOUN Definite=Def|Number=Plur (case of ADP) (amod ethnic ADJ) * (nmod $0 PROPN (case in ADP) *))) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Africans</sample>
  </entry>
  <entry>
    <text>The anthem of [Portugal](name) is [A Portuguesa](anthem).</text>
    <fact relation="anthem" slot="1"/>
    <tree>(root be VERB (nsubj anthem NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>A Portuguesa</sample>
  </entry>
  <entry>
    <text>The motto of [Portugal](name) is [Unity](motto).</text>
    <fact relation="motto" slot="1"/>
    <tree>(root be VERB (nsubj motto NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Unity</sample>
  </entry>
  <entry>
    <text>[Portugal](name) has the motto [Unity](motto).</text>
    <fact relation="motto" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj $1 PROPN Definite=Def #0 (amod motto ADJ) *))</tree>
    <sample>Portugal</sample>
    <sample>Unity</sample>
  </entry>
  <entry>
    <text>The full name of [Portugal](name) is [the Portuguese Republic](longName).</text>
    <fact relation="longName" slot="1"/>
    <tree>(root be VERB (nsubj name NOUN Definite=Def (amod full ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>the Portuguese Republic</sample>
  </entry>
  <entry>
    <text>[Portugal](name) is officially called [the Portuguese Republic](longName).</text>
    <fact relation="longName" slot="1"/>
    <tree>(root call VERB Voice=Pass (nsubj $0 PROPN) (advmod officially ADV) * (xcomp $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>the Portuguese Republic</sample>
  </entry>
  <entry>
    <text>The native name of [Portugal](name) is [Lusitania](nativeName).</text>
    <fact relation="nativeName" slot="1"/>
    <tree>(root be VERB (nsubj name NOUN Definite=Def (amod native ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Lusitania</sample>
  </entry>
  <entry>
    <text>[Portugal](name) was formerly known as [Lusitania](formerName).</text>
    <fact relation="formerName" slot="1"/>
    <tree>(root know VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) (advmod formerly ADV) * (obl $1 PROPN #0 (case as ADP) *))</tree>
    <sample>Portugal</sample>
    <sample>Lusitania</sample>
  </entry>
  <entry>
    <text>[Portugal](name) is named after [Maria Silva](namedAfter).</text>
    <fact relation="namedAfter" slot="1"/>
    <tree>(root name VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case after ADP) *))</tree>
    <sample>Portugal</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The patron saint of [Portugal](name) is [Saint George](patronSaint).</text>
    <fact relation="patronSaint" slot="1"/>
    <tree>(root be VERB (nsubj saint NOUN Definite=Def (compound patron NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Saint George</sample>
  </entry>
  <entry>
    <text>[The Tagus](river) flows through [Portugal](name).</text>
    <fact relation="river" slot="1"/>
    <tree>(root flow VERB (nsubj $1 PROPN #0) * (obl $0 PROPN (case through ADP) *))</tree>
    <sample>Portugal</sample>
    <sample>The Tagus</sample>
  </entry>
  <entry>
    <text>[Portugal](name) borders [Spain](borders).</text>
    <fact relation="borders" slot="1"/>
    <tree>(root border VERB (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Portugal</sample>
    <sample>Spain</sample>
  </entry>
  <entry>
    <text>[Portuguese](name) is spoken in [Brazil](spokenIn).</text>
    <fact relation="spokenIn" slot="1"/>
    <tree>(root speak VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Portuguese</sample>
    <sample>Brazil</sample>
  </entry>
  <entry>
    <text>[Portuguese](name) belongs to the [Romance](languageFamily) language family.</text>
    <fact relation="languageFamily" slot="1"/>
    <tree>(root belong VERB (nsubj $0 PROPN) * (obl family NOUN Definite=Def (case to ADP) (compound language NOUN (compound $1 PROPN #0) *) *))</tree>
    <sample>Portuguese</sample>
    <sample>Romance</sample>
  </entry>
  <entry>
    <text>The ISO 639-1 code of [Portuguese](name) is [PT](iso6391Code).</text>
    <fact relation="iso6391Code" slot="1"/>
    <tree>(root be VERB (nsubj code NOUN Definite=Def|Number=Sing (compound ISO PROPN) (nummod 639 NUM (obl 1 NUM (punct - SYM Glue=Both) *)) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portuguese</sample>
    <sample>PT</sample>
  </entry>
  <entry>
    <text>The ISO 639-2 code of [Portuguese](name) is [POR](iso6392Code).</text>
    <fact relation="iso6392Code" slot="1"/>
    <tree>(root be VERB (nsubj code NOUN Definite=Def|Number=Sing (compound ISO PROPN) (nummod 639 NUM (obl 2 NUM (punct - SYM Glue=Both) *)) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Portuguese</sample>
    <sample>POR</sample>
  </entry>
  <entry>
    <text>[Douro](name) flows into [the Atlantic](riverMouth).</text>
    <fact relation="riverMouth" slot="1"/>
    <tree>(root flow VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case into ADP) *))</tree>
    <sample>Douro</sample>
    <sample>the Atlantic</sample>
  </entry>
  <entry>
    <text>[Douro](name) is in [the Alps](mountainRange).</text>
    <fact relation="mountainRange" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Douro</sample>
    <sample>the Alps</sample>
  </entry>
  <entry>
    <text>The highest point of [Douro](name) is [Torre](highestPoint).</text>
    <fact relation="highestPoint" slot="1"/>
    <tree>(root be VERB (nsubj point NOUN Definite=Def (amod high ADJ Degree=Sup) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Douro</sample>
    <sample>Torre</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) was designed by [Maria Silva](architect).</text>
    <fact relation="architect" slot="1"/>
    <tree>(root design VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The architect of [Harbour Tower](name) is [Maria Silva](architect).</text>
    <fact relation="architect" slot="1"/>
    <tree>(root be VERB (nsubj architect NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Harbour Tower</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) was built in the [Gothic](architecturalStyle) style.</text>
    <fact relation="architecturalStyle" slot="1"/>
    <tree>(root build VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl style NOUN Definite=Def (case in ADP) (amod $1 PROPN #0) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>Gothic</sample>
  </entry>
  <entry>
    <text>The architectural style of [Harbour Tower](name) is [Gothic](architecturalStyle).</text>
    <fact relation="architecturalStyle" slot="1"/>
    <tree>(root be VERB (nsubj style NOUN Definite=Def (amod architectural ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Harbour Tower</sample>
    <sample>Gothic</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) was built by [Siemens](builder).</text>
    <fact relation="builder" slot="1"/>
    <tree>(root build VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>Construction of [Harbour Tower](name) began on [5 June 1990](buildingStartDate).</text>
    <fact relation="buildingStartDate" slot="1"/>
    <tree>(root begin VERB Tense=Past (nsubj construction NOUN (nmod $0 PROPN (case of ADP) *)) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>5 June 1990</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) was completed on [5 June 1995](completionDate).</text>
    <fact relation="completionDate" slot="1"/>
    <tree>(root complete VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>5 June 1995</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) was built in [1995](yearOfConstruction).</text>
    <fact relation="yearOfConstruction" slot="1"/>
    <tree>(root build VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>1995</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) opened on [5 June 1995](openingDate).</text>
    <fact relation="openingDate" slot="1"/>
    <tree>(root open VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>5 June 1995</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) opened in [1995](openingYear).</text>
    <fact relation="openingYear" slot="1"/>
    <tree>(root open VERB Tense=Past (nsubj $0 PROPN) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>1995</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) was inaugurated on [5 June 1995](inaugurationDate).</text>
    <fact relation="inaugurationDate" slot="1"/>
    <tree>(root inaugurate VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>5 June 1995</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) closed on [5 June 2005](closingDate).</text>
    <fact relation="closingDate" slot="1"/>
    <tree>(root close VERB Tense=Past (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>5 June 2005</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) has [12](floorCount) floors.</text>
    <fact relation="floorCount" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj floor NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>12</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) has a floor area of [900 square metres](floorArea).</text>
    <fact relation="floorArea" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj area NOUN Definite=Ind (compound floor NOUN) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Harbour Tower</sample>
    <sample>900 square metres</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) has [400](bedCount) beds.</text>
    <fact relation="bedCount" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj bed NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>400</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) has a capacity of [5000](capacity).</text>
    <fact relation="capacity" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj capacity NOUN Definite=Ind|Number=Sing (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Harbour Tower</sample>
    <sample>5000</sample>
  </entry>
  <entry>
    <text>[Siemens](tenant) is a tenant of [Harbour Tower](name).</text>
    <fact relation="tenant" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred tenant NOUN Definite=Ind (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Harbour Tower</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) houses [Siemens](tenant).</text>
    <fact relation="tenant" slot="1"/>
    <tree>(root house VERB (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Harbour Tower</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) is made of [granite](material).</text>
    <fact relation="material" slot="1"/>
    <tree>(root make VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 NOUN #0 (case of ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>granite</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) is dedicated to [Maria Silva](dedicatedTo).</text>
    <fact relation="dedicatedTo" slot="1"/>
    <tree>(root dedicate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case to ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) cost [900 dollars](cost).</text>
    <fact relation="cost" slot="1"/>
    <tree>(root cost VERB Tense=Past (nsubj $0 PROPN) * (obj $1 NOUN #0))</tree>
    <sample>Harbour Tower</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>The cost of [Harbour Tower](name) was [900 dollars](cost).</text>
    <fact relation="cost" slot="1"/>
    <tree>(root be VERB Tense=Past (nsubj cost NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Harbour Tower</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) serves [Lisbon](cityServed).</text>
    <fact relation="cityServed" slot="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Harbour Tower</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) serves the city of [Lisbon](cityServed).</text>
    <fact relation="cityServed" slot="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj city NOUN Definite=Def (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Harbour Tower</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) is operated by [Siemens](operator).</text>
    <fact relation="operator" slot="1"/>
    <tree>(root operate VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Harbour Tower</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) has a runway length of [3500](runwayLength).</text>
    <fact relation="runwayLength" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj length NOUN Definite=Ind (compound runway NOUN) * (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Harbour Tower</sample>
    <sample>3500</sample>
  </entry>
  <entry>
    <text>The runway length of [Harbour Tower](name) is [3500](runwayLength).</text>
    <fact relation="runwayLength" slot="1"/>
    <tree>(root be VERB (nsubj length NOUN Definite=Def (compound runway NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NUM #0))</tree>
    <sample>Harbour Tower</sample>
    <sample>3500</sample>
  </entry>
  <entry>
    <text>[Harbour Tower](name) has a runway named [North](runwayName).</text>
    <fact relation="runwayName" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj runway NOUN Definite=Ind (acl name VERB VerbForm=Part|Voice=Pass (xcomp $1 PROPN #0))))</tree>
    <sample>Harbour Tower</sample>
    <sample>North</sample>
  </entry>
  <entry>
    <text>The hub airport of [Harbour Tower](name) is [Heathrow](hubAirport).</text>
    <fact relation="hubAirport" slot="1"/>
    <tree>(root be VERB (nsubj airport NOUN Definite=Def (compound hub NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Harbour Tower</sample>
    <sample>Heathrow</sample>
  </entry>
  <entry>
    <text>[Acme](name) was founded by [Maria Silva](founder).</text>
    <fact relation="founder" slot="1"/>
    <tree>(root found VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The founder of [Acme](name) is [Maria Silva](founder).</text>
    <fact relation="founder" slot="1"/>
    <tree>(root be VERB (nsubj founder NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Acme](name) was founded on [5 June 1990](foundingDate).</text>
    <fact relation="foundingDate" slot="1"/>
    <tree>(root found VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Acme</sample>
    <sample>5 June 1990</sample>
  </entry>
  <entry>
    <text>[Acme](name) was established on [5 June 1990](foundingDate).</text>
    <fact relation="foundingDate" slot="1"/>
    <tree>(root establish VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Acme</sample>
    <sample>5 June 1990</sample>
  </entry>
  <entry>
    <text>[Acme](name) was founded in [1990](foundingYear).</text>
    <fact relation="foundingYear" slot="1"/>
    <tree>(root found VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Acme</sample>
    <sample>1990</sample>
  </entry>
  <entry>
    <text>[Acme](name) was established in [1990](foundingYear).</text>
    <fact relation="foundingYear" slot="1"/>
    <tree>(root establish VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Acme</sample>
    <sample>1990</sample>
  </entry>
  <entry>
    <text>[Acme](name) was founded in [Lisbon](foundationPlace).</text>
    <fact relation="foundationPlace" slot="1"/>
    <tree>(root found VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Acme</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>[Acme](name) was dissolved on [5 June 2005](dissolutionDate).</text>
    <fact relation="dissolutionDate" slot="1"/>
    <tree>(root dissolve VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Acme</sample>
    <sample>5 June 2005</sample>
  </entry>
  <entry>
    <text>[Acme](name) was dissolved in [2005](dissolutionYear).</text>
    <fact relation="dissolutionYear" slot="1"/>
    <tree>(root dissolve VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Acme</sample>
    <sample>2005</sample>
  </entry>
  <entry>
    <text>[Acme](name) is headquartered in [Lisbon](headquarter).</text>
    <fact relation="headquarter" slot="1"/>
    <tree>(root headquarter VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Acme</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>[Acme](name) is based in [Lisbon](headquarter).</text>
    <fact relation="headquarter" slot="1"/>
    <tree>(root base VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Acme</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>[Acme](name) is in the [software](industry) industry.</text>
    <fact relation="industry" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred industry NOUN Definite=Def (case in ADP) (compound $1 NOUN #0) *))</tree>
    <sample>Acme</sample>
    <sample>software</sample>
  </entry>
  <entry>
    <text>[Acme](name) operates in the [software](industry) industry.</text>
    <fact relation="industry" slot="1"/>
    <tree>(root operate VERB (nsubj $0 PROPN) * (obl industry NOUN Definite=Def (case in ADP) (compound $1 NOUN #0) *))</tree>
    <sample>Acme</sample>
    <sample>software</sample>
  </entry>
  <entry>
    <text>[Acme](name) produces [software](product).</text>
    <fact relation="product" slot="1"/>
    <tree>(root produce VERB (nsubj $0 PROPN) * (obj $1 NOUN Variant=Generic #0))</tree>
    <sample>Acme</sample>
    <sample>software</sample>
  </entry>
  <entry>
    <text>[Acme](name) makes [software](product).</text>
    <fact relation="product" slot="1"/>
    <tree>(root make VERB (nsubj $0 PROPN) * (obj $1 NOUN Variant=Generic #0))</tree>
    <sample>Acme</sample>
    <sample>software</sample>
  </entry>
  <entry>
    <text>[Acme](name)'s products include [software](product).</text>
    <fact relation="product" slot="1"/>
    <tree>(root include VERB (nsubj product NOUN Number=Plur (nmod:poss $0 PROPN) *) * (obj $1 NOUN Definite=Ind #0))</tree>
    <sample>Acme</sample>
    <sample>software</sample>
  </entry>
  <entry>
    <text>[Acme](name) offers [banking](service).</text>
    <fact relation="service" slot="1"/>
    <tree>(root offer VERB (nsubj $0 PROPN) * (obj $1 NOUN Definite=Ind #0))</tree>
    <sample>Acme</sample>
    <sample>banking</sample>
  </entry>
  <entry>
    <text>[Acme](name) provides [banking](service).</text>
    <fact relation="service" slot="1"/>
    <tree>(root provide VERB (nsubj $0 PROPN) * (obj $1 NOUN Definite=Ind #0))</tree>
    <sample>Acme</sample>
    <sample>banking</sample>
  </entry>
  <entry>
    <text>[Maria Silva](keyPerson) is a key person at [Acme](name).</text>
    <fact relation="keyPerson" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred person NOUN Definite=Ind (amod key ADJ) * (nmod $0 PROPN (case at ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>A key person at [Acme](name) is [Maria Silva](keyPerson).</text>
    <fact relation="keyPerson" slot="1"/>
    <tree>(root be VERB (nsubj person NOUN Definite=Ind (amod key ADJ) * (nmod $0 PROPN (case at ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The chief executive of [Acme](name) is [Maria Silva](ceo).</text>
    <fact relation="ceo" slot="1"/>
    <tree>(root be VERB (nsubj executive NOUN Definite=Def (amod chief ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The chairman of [Acme](name) is [Maria Silva](chairman).</text>
    <fact relation="chairman" slot="1"/>
    <tree>(root be VERB (nsubj chairman NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Maria Silva](chairman) is the chairman of [Acme](name).</text>
    <fact relation="chairman" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred chairman NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Acme](name) is chaired by [Maria Silva](chairperson).</text>
    <fact relation="chairperson" slot="1"/>
    <tree>(root chair VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The president of [Acme](name) is [Maria Silva](president).</text>
    <fact relation="president" slot="1"/>
    <tree>(root be VERB (nsubj president NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Maria Silva](president) is the president of [Acme](name).</text>
    <fact relation="president" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred president NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The vice president of [Acme](name) is [Maria Silva](vicePresident).</text>
    <fact relation="vicePresident" slot="1"/>
    <tree>(root be VERB (nsubj president NOUN Definite=Def (compound vice NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The chancellor of [Acme](name) is [Maria Silva](chancellor).</text>
    <fact relation="chancellor" slot="1"/>
    <tree>(root be VERB (nsubj chancellor NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Maria Silva](chancellor) is the chancellor of [Acme](name).</text>
    <fact relation="chancellor" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred chancellor NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The vice chancellor of [Acme](name) is [Maria Silva](viceChancellor).</text>
    <fact relation="viceChancellor" slot="1"/>
    <tree>(root be VERB (nsubj chancellor NOUN Definite=Def (compound vice NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Maria Silva](viceChancellor) is the vice chancellor of [Acme](name).</text>
    <fact relation="viceChancellor" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred chancellor NOUN Definite=Def (compound vice NOUN) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The dean of [Acme](name) is [Maria Silva](dean).</text>
    <fact relation="dean" slot="1"/>
    <tree>(root be VERB (nsubj dean NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>The rector of [Acme](name) is [Maria Silva](rector).</text>
    <fact relation="rector" slot="1"/>
    <tree>(root be VERB (nsubj rector NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Acme](name) is owned by [Siemens](owner).</text>
    <fact relation="owner" slot="1"/>
    <tree>(root own VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Acme</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>The owner of [Acme](name) is [Siemens](owner).</text>
    <fact relation="owner" slot="1"/>
    <tree>(root be VERB (nsubj owner NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>The parent company of [Acme](name) is [Siemens](parentCompany).</text>
    <fact relation="parentCompany" slot="1"/>
    <tree>(root be VERB (nsubj company NOUN Definite=Def (compound parent NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Acme](name) is a subsidiary of [Siemens](parentCompany).</text>
    <fact relation="parentCompany" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred subsidiary NOUN Definite=Ind (nmod $1 PROPN #0 (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Siemens](subsidiary) is a subsidiary of [Acme](name).</text>
    <fact relation="subsidiary" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred subsidiary NOUN Definite=Ind (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Acme](name) has a subsidiary called [Siemens](subsidiary).</text>
    <fact relation="subsidiary" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj subsidiary NOUN Definite=Ind (acl call VERB VerbForm=Part|Voice=Pass (xcomp $1 PROPN #0))))</tree>
    <sample>Acme</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Acme](name) is affiliated with [the Russell Group](affiliation).</text>
    <fact relation="affiliation" slot="1"/>
    <tree>(root affiliate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case with ADP) *))</tree>
    <sample>Acme</sample>
    <sample>the Russell Group</sample>
  </entry>
  <entry>
    <text>[Acme](name) serves [Europe](regionServed).</text>
    <fact relation="regionServed" slot="1"/>
    <tree>(root serve VERB (nsubj $0 PROPN) * (obj $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Europe</sample>
  </entry>
  <entry>
    <text>[Acme](name) has [500](numberOfEmployees) employees.</text>
    <fact relation="numberOfEmployees" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj employee NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Acme</sample>
    <sample>500</sample>
  </entry>
  <entry>
    <text>[Acme](name) employs [500](numberOfEmployees) people.</text>
    <fact relation="numberOfEmployees" slot="1"/>
    <tree>(root employ VERB (nsubj $0 PROPN) * (obj people NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Acme</sample>
    <sample>500</sample>
  </entry>
  <entry>
    <text>[Acme](name) has [30](numberOfLocations) locations.</text>
    <fact relation="numberOfLocations" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj location NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Acme</sample>
    <sample>30</sample>
  </entry>
  <entry>
    <text>[Acme](name) has [500](numberOfMembers) members.</text>
    <fact relation="numberOfMembers" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj member NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Acme</sample>
    <sample>500</sample>
  </entry>
  <entry>
    <text>[Acme](name) has [9000](numberOfStudents) students.</text>
    <fact relation="numberOfStudents" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj student NOUN (nummod $1 NUM #0) *))</tree>
    <sample>Acme</sample>
    <sample>9000</sample>
  </entry>
  <entry>
    <text>[Acme](name) has [6000](numberOfUndergraduateStudents) undergraduate students.</text>
    <fact relation="numberOfUndergraduateStudents" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj student NOUN (nummod $1 NUM #0) (amod undergraduate ADJ) *))</tree>
    <sample>Acme</sample>
    <sample>6000</sample>
  </entry>
  <entry>
    <text>[Acme](name) has [3000](numberOfPostgraduateStudents) postgraduate students.</text>
    <fact relation="numberOfPostgraduateStudents" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj student NOUN (nummod $1 NUM #0) (compound postgraduate NOUN) *))</tree>
    <sample>Acme</sample>
    <sample>3000</sample>
  </entry>
  <entry>
    <text>[Acme](name) has [900](numberOfDoctoralStudents) doctoral students.</text>
    <fact relation="numberOfDoctoralStudents" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj student NOUN (nummod $1 NUM #0) (amod doctoral ADJ) *))</tree>
    <sample>Acme</sample>
    <sample>900</sample>
  </entry>
  <entry>
    <text>[Acme](name) has [500](staff) staff members.</text>
    <fact relation="staff" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj member NOUN (nummod $1 NUM #0) (compound staff NOUN) *))</tree>
    <sample>Acme</sample>
    <sample>500</sample>
  </entry>
  <entry>
    <text>[Acme](name) has a staff of [500](staff).</text>
    <fact relation="staff" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj staff NOUN Definite=Ind|Number=Sing (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>500</sample>
  </entry>
  <entry>
    <text>[Acme](name) has an academic staff of [500](academicStaffSize).</text>
    <fact relation="academicStaffSize" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj staff NOUN Definite=Ind|Number=Sing (amod academic ADJ) * (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>500</sample>
  </entry>
  <entry>
    <text>The campus of [Acme](name) is [Lisbon](campus).</text>
    <fact relation="campus" slot="1"/>
    <tree>(root be VERB (nsubj campus NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Acme</sample>
    <sample>Lisbon</sample>
  </entry>
  <entry>
    <text>[Acme](name) has a revenue of [900 dollars](revenue).</text>
    <fact relation="revenue" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj revenue NOUN Definite=Ind|Number=Sing (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>The revenue of [Acme](name) is [900 dollars](revenue).</text>
    <fact relation="revenue" slot="1"/>
    <tree>(root be VERB (nsubj revenue NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Acme</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>[Acme](name) has a net income of [900 dollars](netIncome).</text>
    <fact relation="netIncome" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj income NOUN Definite=Ind|Number=Sing (amod net ADJ) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>[Acme](name) has an operating income of [900 dollars](operatingIncome).</text>
    <fact relation="operatingIncome" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj income NOUN Definite=Ind|Number=Sing (amod operate VERB VerbForm=Ger) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>[Acme](name) has assets of [900 dollars](assets).</text>
    <fact relation="assets" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj asset NOUN Number=Plur (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>[Acme](name) has an endowment of [900 dollars](endowment).</text>
    <fact relation="endowment" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj endowment NOUN Definite=Ind (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>The website of [Acme](name) is [example.org](website).</text>
    <fact relation="website" slot="1"/>
    <tree>(root be VERB (nsubj website NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Acme</sample>
    <sample>example.org</sample>
  </entry>
  <entry>
    <text>[Radio One](sisterStation) is a sister station of [Acme](name).</text>
    <fact relation="sisterStation" slot="1"/>
    <tree>(root be VERB (nsubj $1 NUM #0) * (pred station NOUN Definite=Ind (compound sister NOUN) * (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Acme</sample>
    <sample>Radio One</sample>
  </entry>
  <entry>
    <text>[Acme](name) broadcasts in [Europe](broadcastArea).</text>
    <fact relation="broadcastArea" slot="1"/>
    <tree>(root broadcast VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Acme</sample>
    <sample>Europe</sample>
  </entry>
  <entry>
    <text>[Roadster](name) is made by [Siemens](manufacturer).</text>
    <fact relation="manufacturer" slot="1"/>
    <tree>(root make VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Roadster](name) is manufactured by [Siemens](manufacturer).</text>
    <fact relation="manufacturer" slot="1"/>
    <tree>(root manufacture VERB Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>The manufacturer of [Roadster](name) is [Siemens](manufacturer).</text>
    <fact relation="manufacturer" slot="1"/>
    <tree>(root be VERB (nsubj manufacturer NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 PROPN #0))</tree>
    <sample>Roadster</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Roadster](name) was designed by [Maria Silva](designer).</text>
    <fact relation="designer" slot="1"/>
    <tree>(root design VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Roadster](name) was developed by [Siemens](developer).</text>
    <fact relation="developer" slot="1"/>
    <tree>(root develop VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Roadster](name) was invented by [Maria Silva](inventor).</text>
    <fact relation="inventor" slot="1"/>
    <tree>(root invent VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Maria Silva</sample>
  </entry>
  <entry>
    <text>[Roadster](name)'s brand is [Siemens](brand).</text>
    <fact relation="brand" slot="1"/>
    <tree>(root be VERB (nsubj brand NOUN (nmod:poss $0 PROPN) *) * (pred $1 PROPN #0))</tree>
    <sample>Roadster</sample>
    <sample>Siemens</sample>
  </entry>
  <entry>
    <text>[Roadster](name) costs [900 dollars](price).</text>
    <fact relation="price" slot="1"/>
    <tree>(root cost VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))</tree>
    <sample>Roadster</sample>
    <sample>900 dollars</sample>
  </entry>
  <entry>
    <text>[Roadster](name) comes from [Italy](countryOrigin).</text>
    <fact relation="countryOrigin" slot="1"/>
    <tree>(root come VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case from ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Italy</sample>
  </entry>
  <entry>
    <text>[Roadster](name) originates from [Italy](countryOrigin).</text>
    <fact relation="countryOrigin" slot="1"/>
    <tree>(root originate VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case from ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Italy</sample>
  </entry>
  <entry>
    <text>[Roadster](name) is assembled in [Turin](assembly).</text>
    <fact relation="assembly" slot="1"/>
    <tree>(root assemble VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Turin</sample>
  </entry>
  <entry>
    <text>[Roadster](name) was first produced in [1958](productionStartYear).</text>
    <fact relation="productionStartYear" slot="1"/>
    <tree>(root produce VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) (advmod first ADV) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>1958</sample>
  </entry>
  <entry>
    <text>Production of [Roadster](name) began in [1958](productionStartYear).</text>
    <fact relation="productionStartYear" slot="1"/>
    <tree>(root begin VERB Tense=Past (nsubj production NOUN (nmod $0 PROPN (case of ADP) *)) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>1958</sample>
  </entry>
  <entry>
    <text>[Roadster](name) was last produced in [1965](productionEndYear).</text>
    <fact relation="productionEndYear" slot="1"/>
    <tree>(root produce VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) (advmod last ADV) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>1965</sample>
  </entry>
  <entry>
    <text>Production of [Roadster](name) ended in [1965](productionEndYear).</text>
    <fact relation="productionEndYear" slot="1"/>
    <tree>(root end VERB Tense=Past (nsubj production NOUN (nmod $0 PROPN (case of ADP) *)) * (obl $1 NUM #0 (case in ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>1965</sample>
  </entry>
  <entry>
    <text>[Roadster](name) has a [V8](engine) engine.</text>
    <fact relation="engine" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj engine NOUN Definite=Ind (compound $1 NOUN #0) *))</tree>
    <sample>Roadster</sample>
    <sample>V8</sample>
  </entry>
  <entry>
    <text>[Roadster](name) has a [manual](transmission) transmission.</text>
    <fact relation="transmission" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj transmission NOUN Definite=Ind (amod $1 ADJ #0) *))</tree>
    <sample>Roadster</sample>
    <sample>manual</sample>
  </entry>
  <entry>
    <text>[Roadster](name) has a [coupe](bodyStyle) body style.</text>
    <fact relation="bodyStyle" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj style NOUN Definite=Ind (compound $1 NOUN #0) (compound body NOUN) *))</tree>
    <sample>Roadster</sample>
    <sample>coupe</sample>
  </entry>
  <entry>
    <text>[Roadster](name) has a top speed of [90](topSpeed).</text>
    <fact relation="topSpeed" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj speed NOUN Definite=Ind (amod top ADJ) * (nmod $1 NUM #0 (case of ADP) *)))</tree>
    <sample>Roadster</sample>
    <sample>90</sample>
  </entry>
  <entry>
    <text>[Roadster](name) has a length of [4 metres](length).</text>
    <fact relation="length" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj length NOUN Definite=Ind (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Roadster</sample>
    <sample>4 metres</sample>
  </entry>
  <entry>
    <text>The length of [Roadster](name) is [4 metres](length).</text>
    <fact relation="length" slot="1"/>
    <tree>(root be VERB (nsubj length NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Roadster</sample>
    <sample>4 metres</sample>
  </entry>
  <entry>
    <text>[Roadster](name) has a width of [2 metres](width).</text>
    <fact relation="width" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj width NOUN Definite=Ind (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Roadster</sample>
    <sample>2 metres</sample>
  </entry>
  <entry>
    <text>[Roadster](name) has a height of [2 metres](height).</text>
    <fact relation="height" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj height NOUN Definite=Ind (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Roadster</sample>
    <sample>2 metres</sample>
  </entry>
  <entry>
    <text>The height of [Roadster](name) is [2 metres](height).</text>
    <fact relation="height" slot="1"/>
    <tree>(root be VERB (nsubj height NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Roadster</sample>
    <sample>2 metres</sample>
  </entry>
  <entry>
    <text>[Roadster](name) weighs [900 kilograms](weight).</text>
    <fact relation="weight" slot="1"/>
    <tree>(root weigh VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))</tree>
    <sample>Roadster</sample>
    <sample>900 kilograms</sample>
  </entry>
  <entry>
    <text>[Roadster](name) has a mass of [900 kilograms](mass).</text>
    <fact relation="mass" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj mass NOUN Definite=Ind (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Roadster</sample>
    <sample>900 kilograms</sample>
  </entry>
  <entry>
    <text>[Roadster](name) has a diameter of [2 metres](diameter).</text>
    <fact relation="diameter" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj diameter NOUN Definite=Ind (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Roadster</sample>
    <sample>2 metres</sample>
  </entry>
  <entry>
    <text>The colour of [Roadster](name) is [red](colour).</text>
    <fact relation="colour" slot="1"/>
    <tree>(root be VERB (nsubj colour NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 ADJ #0))</tree>
    <sample>Roadster</sample>
    <sample>red</sample>
  </entry>
  <entry>
    <text>[Roadster](name) runs on [Linux](operatingSystem).</text>
    <fact relation="operatingSystem" slot="1"/>
    <tree>(root run VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Linux</sample>
  </entry>
  <entry>
    <text>[Roadster](name) is available on [Linux](platform).</text>
    <fact relation="platform" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred available ADJ (obl $1 PROPN #0 (case on ADP) *)))</tree>
    <sample>Roadster</sample>
    <sample>Linux</sample>
  </entry>
  <entry>
    <text>[Roadster](name) is written in [Python](programmingLanguage).</text>
    <fact relation="programmingLanguage" slot="1"/>
    <tree>(root write VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case in ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Python</sample>
  </entry>
  <entry>
    <text>[Roadster](name) is licensed under [Apache](license).</text>
    <fact relation="license" slot="1"/>
    <tree>(root license VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case under ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Apache</sample>
  </entry>
  <entry>
    <text>[Roadster](name) was launched on [5 June 1990](launchDate).</text>
    <fact relation="launchDate" slot="1"/>
    <tree>(root launch VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>5 June 1990</sample>
  </entry>
  <entry>
    <text>[Roadster](name) was launched from [Kourou](launchSite).</text>
    <fact relation="launchSite" slot="1"/>
    <tree>(root launch VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case from ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Kourou</sample>
  </entry>
  <entry>
    <text>[Roadster](name) is related to [Spider](related).</text>
    <fact relation="related" slot="1"/>
    <tree>(root relate VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case to ADP) *))</tree>
    <sample>Roadster</sample>
    <sample>Spider</sample>
  </entry>
  <entry>
    <text>The status of [Roadster](name) is [active](status).</text>
    <fact relation="status" slot="1"/>
    <tree>(root be VERB (nsubj status NOUN Definite=Def (nmod $0 PROPN (case of ADP) *)) * (pred $1 ADJ #0))</tree>
    <sample>Roadster</sample>
    <sample>active</sample>
  </entry>
  <entry>
    <text>[Roadster](name) is in the category [Vehicles](category).</text>
    <fact relation="category" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 NOUN Definite=Def #0 (case in ADP) (compound category NOUN) *))</tree>
    <sample>Roadster</sample>
    <sample>Vehicles</sample>
  </entry>
  <entry>
    <text>[Roadster](name) means [speed](meaning).</text>
    <fact relation="meaning" slot="1"/>
    <tree>(root mean VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))</tree>
    <sample>Roadster</sample>
    <sample>speed</sample>
  </entry>
  <entry>
    <text>[Paella](name) contains [rice](ingredient).</text>
    <fact relation="ingredient" slot="1"/>
    <tree>(root contain VERB (nsubj $0 PROPN) * (obj $1 NOUN #0))</tree>
    <sample>Paella</sample>
    <sample>rice</sample>
  </entry>
  <entry>
    <text>[Rice](ingredient) is an ingredient of [Paella](name).</text>
    <fact relation="ingredient" slot="1"/>
    <tree>(root be VERB (nsubj $1 PROPN #0) * (pred ingredient NOUN Definite=Ind (nmod $0 PROPN (case of ADP) *)))</tree>
    <sample>Paella</sample>
    <sample>Rice</sample>
  </entry>
  <entry>
    <text>The main ingredient of [Paella](name) is [rice](mainIngredient).</text>
    <fact relation="mainIngredient" slot="1"/>
    <tree>(root be VERB (nsubj ingredient NOUN Definite=Def (amod main ADJ) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Paella</sample>
    <sample>rice</sample>
  </entry>
  <entry>
    <text>[Paella](name) is made with [rice](mainIngredient).</text>
    <fact relation="mainIngredient" slot="1"/>
    <tree>(root make VERB Voice=Pass (nsubj $0 PROPN) * (obl $1 NOUN #0 (case with ADP) *))</tree>
    <sample>Paella</sample>
    <sample>rice</sample>
  </entry>
  <entry>
    <text>[Paella](name) is a [dessert](course).</text>
    <fact relation="course" slot="1"/>
    <tree>(root be VERB (nsubj $0 PROPN) * (pred $1 NOUN Definite=Ind #0))</tree>
    <sample>Paella</sample>
    <sample>dessert</sample>
  </entry>
  <entry>
    <text>[Paella](name) is served [hot](servingTemperature).</text>
    <fact relation="servingTemperature" slot="1"/>
    <tree>(root serve VERB Voice=Pass (nsubj $0 PROPN) * (xcomp $1 ADJ #0))</tree>
    <sample>Paella</sample>
    <sample>hot</sample>
  </entry>
  <entry>
    <text>[Paella](name) belongs to [Spanish](cuisine) cuisine.</text>
    <fact relation="cuisine" slot="1"/>
    <tree>(root belong VERB (nsubj $0 PROPN) * (obl cuisine NOUN (case to ADP) (amod $1 ADJ #0) *))</tree>
    <sample>Paella</sample>
    <sample>Spanish</sample>
  </entry>
  <entry>
    <text>[Paella](name) belongs to the [Poaceae](family) family.</text>
    <fact relation="family" slot="1"/>
    <tree>(root belong VERB (nsubj $0 PROPN) * (obl family NOUN Definite=Def (case to ADP) (compound $1 PROPN #0) *))</tree>
    <sample>Paella</sample>
    <sample>Poaceae</sample>
  </entry>
  <entry>
    <text>[Paella](name) belongs to the genus [Oryza](genus).</text>
    <fact relation="genus" slot="1"/>
    <tree>(root belong VERB (nsubj $0 PROPN) * (obl genus NOUN Definite=Def (case to ADP) * (appos $1 PROPN #0)))</tree>
    <sample>Paella</sample>
    <sample>Oryza</sample>
  </entry>
  <entry>
    <text>[Paella](name) belongs to the order [Poales](order).</text>
    <fact relation="order" slot="1"/>
    <tree>(root belong VERB (nsubj $0 PROPN) * (obl $1 PROPN #0 (case to ADP) (compound order NOUN Definite=Def) *))</tree>
    <sample>Paella</sample>
    <sample>Poales</sample>
  </entry>
  <entry>
    <text>The conservation status of [Paella](name) is [endangered](conservationStatus).</text>
    <fact relation="conservationStatus" slot="1"/>
    <tree>(root be VERB (nsubj status NOUN Definite=Def (compound conservation NOUN) * (nmod $0 PROPN (case of ADP) *)) * (pred $1 NOUN #0))</tree>
    <sample>Paella</sample>
    <sample>endangered</sample>
  </entry>
  <entry>
    <text>[Ceres](name) was discovered by [Giuseppe Piazzi](discoverer).</text>
    <fact relation="discoverer" slot="1"/>
    <tree>(root discover VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl:agent $1 PROPN #0 (case by ADP) *))</tree>
    <sample>Ceres</sample>
    <sample>Giuseppe Piazzi</sample>
  </entry>
  <entry>
    <text>[Ceres](name) was discovered on [1 January 1801](discovered).</text>
    <fact relation="discovered" slot="1"/>
    <tree>(root discover VERB Tense=Past|Voice=Pass (nsubj $0 PROPN) * (obl $1 PROPN #0 (case on ADP) *))</tree>
    <sample>Ceres</sample>
    <sample>1 January 1801</sample>
  </entry>
  <entry>
    <text>[Ceres](name) has an orbital period of [1680 days](orbitalPeriod).</text>
    <fact relation="orbitalPeriod" slot="1"/>
    <tree>(root have VERB (nsubj $0 PROPN) * (obj period NOUN Definite=Ind (amod orbital ADJ) * (nmod $1 NOUN #0 (case of ADP) *)))</tree>
    <sample>Ceres</sample>
    <sample>1680 days</sample>
  </entry>
</lexicon>
