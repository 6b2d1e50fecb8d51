# Model-written and model-labelled. The policies are invented.

- policy: |
    # Warm Lofts Grant

    You can't get the grant if:

    * you rent from a housing association
    * your home was built after 2005
    * you have had an insulation grant in the last 10 years
  rules:
    - question: Can I get the Warm Lofts Grant?
      conditions:
        rent: ["Do you rent from a housing association?", "you rent from a housing association"]
        built: ["Was your home built after 2005?", "your home was built after 2005"]
        previous: ["Have you had an insulation grant in the last 10 years?", "you have had an insulation grant in the last 10 years"]
      formula: not rent and not built and not previous

- policy: |
    # Visitor levy

    Overnight guests pay a levy of £2 a night. You are exempt if you are:

    - under 16
    - in town for hospital treatment
    - staying in emergency accommodation
  rules:
    - question: Do I have to pay the visitor levy for my overnight stay?
      conditions:
        child: ["Are you under 16?", "under 16"]
        hospital: ["Are you in town for hospital treatment?", "in town for hospital treatment"]
        emergency: ["Are you staying in emergency accommodation?", "staying in emergency accommodation"]
      formula: not child and not hospital and not emergency
    - question: Am I exempt from the visitor levy?
      conditions:
        child: ["Are you under 16?", "under 16"]
        hospital: ["Are you in town for hospital treatment?", "in town for hospital treatment"]
        emergency: ["Are you staying in emergency accommodation?", "staying in emergency accommodation"]
      formula: child or hospital or emergency

- policy: |
    PocketGuard pays for repairs to your phone, but it doesn't cover:

    * water damage
    * scratches that only affect how the phone looks
    * faults caused by an unauthorised repairer
  rules:
    - question: Is my phone repair covered?
      conditions:
        water: ["Is the repair for water damage?", "water damage"]
        scratches: ["Is the repair for scratches that only affect how the phone looks?", "scratches that only affect how the phone looks"]
        repairer: ["Was the fault caused by an unauthorised repairer?", "faults caused by an unauthorised repairer"]
      formula: not water and not scratches and not repairer

- policy: |
    ## Prohibited items

    The following are prohibited in all Swiftwren parcels:

    1. Aerosols
    2. Loose lithium batteries
    3. Live animals
    4. Cash

    Anything else may be sent.
  rules:
    - question: Can I send this item with Swiftwren?
      conditions:
        aerosol: ["Is the item an aerosol?", "Aerosols"]
        battery: ["Is the item a loose lithium battery?", "Loose lithium batteries"]
        animal: ["Is the item a live animal?", "Live animals"]
        cash: ["Is the item cash?", "Cash"]
      formula: not aerosol and not battery and not animal and not cash
    - question: Is this item prohibited?
      conditions:
        aerosol: ["Is the item an aerosol?", "Aerosols"]
        battery: ["Is the item a loose lithium battery?", "Loose lithium batteries"]
        animal: ["Is the item a live animal?", "Live animals"]
        cash: ["Is the item cash?", "Cash"]
      formula: aerosol or battery or animal or cash

- policy: |
    # Garden sheds

    You don't need a building permit for a shed if all of these apply:

    * it is smaller than 120 square feet
    * it is at least 5 feet from the property line
    * it has no plumbing
  rules:
    - question: Do I need a building permit for my shed?
      conditions:
        small: ["Is your shed smaller than 120 square feet?", "it is smaller than 120 square feet"]
        distance: ["Is your shed at least 5 feet from the property line?", "it is at least 5 feet from the property line"]
        plumbing: ["Does your shed have plumbing?", "it has no plumbing"]
      formula: not (small and distance and not plumbing)
    - question: Can I put up my shed without a permit?
      conditions:
        small: ["Is your shed smaller than 120 square feet?", "it is smaller than 120 square feet"]
        distance: ["Is your shed at least 5 feet from the property line?", "it is at least 5 feet from the property line"]
        plumbing: ["Does your shed have plumbing?", "it has no plumbing"]
      formula: small and distance and not plumbing

- policy: |
    ## Year-end bonus

    Employees are not eligible for the bonus if they:

    - joined after September 30
    - are paid on commission
    - have given notice of resignation
    - have not completed their annual review
  rules:
    - question: Am I eligible?
      conditions:
        joined: ["Did you join after September 30?", "joined after September 30"]
        commission: ["Are you paid on commission?", "are paid on commission"]
        notice: ["Have you given notice of resignation?", "have given notice of resignation"]
        review: ["Have you completed your annual review?", "have not completed their annual review"]
      formula: not joined and not commission and not notice and review

- policy: |
    Thanks for thinking of giving plasma! Sorry, but you can't donate with us if you:

    * weigh less than 50kg
    * are pregnant
    * have had a tattoo in the last 4 months
  rules:
    - question: Am I OK to give plasma?
      conditions:
        light: ["Do you weigh less than 50kg?", "weigh less than 50kg"]
        pregnant: ["Are you pregnant?", "are pregnant"]
        tattoo: ["Have you had a tattoo in the last 4 months?", "have had a tattoo in the last 4 months"]
      formula: not light and not pregnant and not tattoo

- policy: |
    # English test

    Applicants take our English test before enrolling. You don't need to take it if you:

    * have a degree that was taught in English
    * passed the test in the last 2 years
  rules:
    - question: Do I have to take the English test?
      conditions:
        degree: ["Do you have a degree that was taught in English?", "have a degree that was taught in English"]
        passed: ["Did you pass the English test in the last 2 years?", "passed the test in the last 2 years"]
      formula: not degree and not passed
    - question: Can I skip the English test?
      conditions:
        degree: ["Do you have a degree that was taught in English?", "have a degree that was taught in English"]
        passed: ["Did you pass the English test in the last 2 years?", "passed the test in the last 2 years"]
      formula: degree or passed

- policy: |
    # Baggage cover

    We insure your belongings during your trip. This section doesn't cover:

    - items left unattended in a public place
    - sports equipment, unless you bought the Active add-on
    - contact lenses
  rules:
    - question: Is this item covered?
      conditions:
        unattended: ["Was the item left unattended in a public place?", "items left unattended in a public place"]
        sports: ["Is the item sports equipment?", "sports equipment"]
        addon: ["Did you buy the Active add-on?", "unless you bought the Active add-on"]
        lenses: ["Is the item a contact lens?", "contact lenses"]
      formula: not unattended and (not sports or addon) and not lenses

- policy: |
    7. Lighting a bonfire on an allotment is prohibited:

    (a) after sunset;
    (b) within 10 metres of a building; or
    (c) while a drought notice is in force.
  rules:
    - question: Can I have a bonfire on my allotment?
      conditions:
        dark: ["Will you light the bonfire after sunset?", "after sunset"]
        near: ["Will the bonfire be within 10 metres of a building?", "within 10 metres of a building"]
        drought: ["Is a drought notice in force?", "while a drought notice is in force"]
      formula: not dark and not near and not drought

- policy: |
    # Smoke check

    These vehicles are exempt from the yearly smoke check:

    * fully electric vehicles
    * farm tractors
    * vehicles made before 1980 that are used only for shows
  rules:
    - question: Is my vehicle exempt from the smoke check?
      conditions:
        electric: ["Is your vehicle fully electric?", "fully electric vehicles"]
        tractor: ["Is your vehicle a farm tractor?", "farm tractors"]
        old: ["Was your vehicle made before 1980?", "vehicles made before 1980"]
        shows: ["Is your vehicle used only for shows?", "used only for shows"]
      formula: electric or tractor or (old and shows)
    - question: Does my vehicle need a smoke check?
      conditions:
        electric: ["Is your vehicle fully electric?", "fully electric vehicles"]
        tractor: ["Is your vehicle a farm tractor?", "farm tractors"]
        old: ["Was your vehicle made before 1980?", "vehicles made before 1980"]
        shows: ["Is your vehicle used only for shows?", "used only for shows"]
      formula: not electric and not tractor and not (old and shows)

- policy: |
    You can return a purchase within 28 days of delivery. However, we can't take back:

    - earrings
    - personalised goods
    - swimwear with the hygiene strip removed
  rules:
    - question: Can I send my purchase back?
      conditions:
        recent: ["Are you returning the purchase within 28 days of delivery?", "within 28 days of delivery"]
        earrings: ["Are you returning earrings?", "earrings"]
        personalised: ["Is the purchase personalised?", "personalised goods"]
        swimwear: ["Is the purchase swimwear?", "swimwear"]
        strip: ["Has the hygiene strip been removed?", "with the hygiene strip removed"]
      formula: recent and not earrings and not personalised and not (swimwear and strip)

- policy: |
    # Main Street Microloan

    The following are not eligible for a loan:

    * gambling businesses
    * nonprofit organizations
    * businesses with more than 25 employees
    * businesses located outside the county
  rules:
    - question: Is my business eligible?
      conditions:
        gambling: ["Is your business a gambling business?", "gambling businesses"]
        nonprofit: ["Is your business a nonprofit organization?", "nonprofit organizations"]
        large: ["Does your business have more than 25 employees?", "businesses with more than 25 employees"]
        outside: ["Is your business located outside the county?", "businesses located outside the county"]
      formula: not gambling and not nonprofit and not large and not outside

- policy: |
    # Fishing the Tarn

    Anglers must buy a day ticket. You don't need to buy one if:

    * you are under 13
    * you own land on the shore
    * you are fishing in a club match
  rules:
    - question: Do I need a day ticket to fish the Tarn?
      conditions:
        child: ["Are you under 13?", "you are under 13"]
        land: ["Do you own land on the shore?", "you own land on the shore"]
        match: ["Are you fishing in a club match?", "you are fishing in a club match"]
      formula: not child and not land and not match

- policy: |
    ## What your dental plan leaves out

    BrightBite pays for dental treatment. It doesn't cover:

    * whitening
    * braces for anyone aged 19 or over
    * treatment that began before you joined
  rules:
    - question: Will BrightBite pay for my dental treatment?
      conditions:
        whitening: ["Is the treatment whitening?", "whitening"]
        braces: ["Is the treatment braces?", "braces"]
        adult: ["Are you aged 19 or over?", "anyone aged 19 or over"]
        earlier: ["Did the treatment begin before you joined BrightBite?", "treatment that began before you joined"]
      formula: not whitening and not (braces and adult) and not earlier

- policy: |
    Your landlord can't raise the rent if any of the following is true:

    1. The rent went up in the last 12 months.
    2. You are still in a fixed term.
    3. The property is not registered with the council.
  rules:
    - question: Can my landlord put my rent up?
      conditions:
        raised: ["Did your rent go up in the last 12 months?", "The rent went up in the last 12 months"]
        fixed: ["Are you still in a fixed term?", "You are still in a fixed term"]
        registered: ["Is the property registered with the council?", "The property is not registered with the council"]
      formula: not raised and not fixed and registered
    - question: Am I protected from a rent rise?
      conditions:
        raised: ["Did your rent go up in the last 12 months?", "The rent went up in the last 12 months"]
        fixed: ["Are you still in a fixed term?", "You are still in a fixed term"]
        registered: ["Is the property registered with the council?", "The property is not registered with the council"]
      formula: raised or fixed or not registered

- policy: |
    # Citizens' panel duty

    Residents who are summoned must serve on the panel. The following people are exempt:

    - people aged 75 or over
    - full-time carers
    - serving members of the armed forces
  rules:
    - question: My father has been summoned to the panel. Does he have to serve?
      conditions:
        older: ["Is your father aged 75 or over?", "people aged 75 or over"]
        carer: ["Is your father a full-time carer?", "full-time carers"]
        forces: ["Is your father a serving member of the armed forces?", "serving members of the armed forces"]
      formula: not older and not carer and not forces

- policy: |
    # The Corkscrew Comet

    For safety reasons, children can't ride if they:

    * are shorter than 130cm
    * have a heart condition
    * are wearing a plaster cast
  rules:
    - question: Can my daughter go on the Corkscrew Comet?
      conditions:
        short: ["Is your daughter shorter than 130cm?", "are shorter than 130cm"]
        heart: ["Does your daughter have a heart condition?", "have a heart condition"]
        cast: ["Is your daughter wearing a plaster cast?", "are wearing a plaster cast"]
      formula: not short and not heart and not cast

- policy: |
    ## Drone flights

    Flying a drone in the reserve is prohibited in these cases, unless you have the warden's written consent:

    - the drone weighs more than 250g
    - the flight is between March and July
  rules:
    - question: Am I allowed to fly my drone in the reserve?
      conditions:
        consent: ["Do you have the warden's written consent?", "unless you have the warden's written consent"]
        heavy: ["Does your drone weigh more than 250g?", "the drone weighs more than 250g"]
        season: ["Is the flight between March and July?", "the flight is between March and July"]
      formula: consent or (not heavy and not season)

- policy: |
    # Side income

    You don't need to report money from a side job if both:

    * you made less than $800 from it this year
    * all your customers were private individuals

    Otherwise, report it on form S4.
  rules:
    - question: Do I have to report my side income?
      conditions:
        little: ["Did you make less than $800 from your side job this year?", "you made less than $800 from it this year"]
        private: ["Were all your customers private individuals?", "all your customers were private individuals"]
      formula: not (little and private)

- policy: |
    Prize draw terms: anyone may enter, but you are not eligible to win if you:

    * work for the promoter
    * live with someone who works for the promoter
    * won one of our draws in the past year
  rules:
    - question: Am I eligible to win?
      conditions:
        staff: ["Do you work for the promoter?", "work for the promoter"]
        household: ["Do you live with someone who works for the promoter?", "live with someone who works for the promoter"]
        won: ["Did you win one of the promoter's draws in the past year?", "won one of our draws in the past year"]
      formula: not staff and not household and not won
    - question: Am I ruled out of winning the prize draw?
      conditions:
        staff: ["Do you work for the promoter?", "work for the promoter"]
        household: ["Do you live with someone who works for the promoter?", "live with someone who works for the promoter"]
        won: ["Did you win one of the promoter's draws in the past year?", "won one of our draws in the past year"]
      formula: staff or household or won

- policy: |
    # Roadside Rescue

    We come out to members who break down. Membership doesn't cover breakdowns:

    * within a quarter of a mile of your home
    * during a race or track day
  rules:
    - question: I'm a member. Is my breakdown covered?
      conditions:
        home: ["Did you break down within a quarter of a mile of your home?", "within a quarter of a mile of your home"]
        race: ["Did you break down during a race or track day?", "during a race or track day"]
      formula: not home and not race

- policy: |
    # Food stall registration

    A stall is exempt from registration when it meets every one of these tests:

    1. It is run by volunteers.
    2. It opens on fewer than 6 days a year.
    3. It does not sell meat or fish.
  rules:
    - question: Is our stall exempt?
      conditions:
        volunteers: ["Is your stall run by volunteers?", "It is run by volunteers"]
        rare: ["Does your stall open on fewer than 6 days a year?", "It opens on fewer than 6 days a year"]
        meat: ["Does your stall sell meat or fish?", "It does not sell meat or fish"]
      formula: volunteers and rare and not meat
    - question: Do we have to register our food stall?
      conditions:
        volunteers: ["Is your stall run by volunteers?", "It is run by volunteers"]
        rare: ["Does your stall open on fewer than 6 days a year?", "It opens on fewer than 6 days a year"]
        meat: ["Does your stall sell meat or fish?", "It does not sell meat or fish"]
      formula: not (volunteers and rare and not meat)

- policy: |
    Most library books can be renewed online. You can't renew a book if:

    - another reader has reserved it
    - you have already renewed it 3 times
    - you owe more than £10 in fines
  rules:
    - question: Can I renew my library book?
      conditions:
        reserved: ["Has another reader reserved the book?", "another reader has reserved it"]
        renewed: ["Have you already renewed the book 3 times?", "you have already renewed it 3 times"]
        fines: ["Do you owe more than £10 in fines?", "you owe more than £10 in fines"]
      formula: not reserved and not renewed and not fines

- policy: |
    ## Acceptable use

    Staff are prohibited from uploading a file to the shared drive if it contains:

    * customer card numbers
    * passwords
    * medical records that have not been anonymised
  rules:
    - question: Is it against the rules to put this file on the shared drive?
      conditions:
        cards: ["Does the file contain customer card numbers?", "customer card numbers"]
        passwords: ["Does the file contain passwords?", "passwords"]
        medical: ["Does the file contain medical records?", "medical records"]
        anonymised: ["Have the medical records been anonymised?", "that have not been anonymised"]
      formula: cards or passwords or (medical and not anonymised)

- policy: |
    # Entry permits

    Travellers to the Orrin Isles don't need to get an entry permit if they:

    * were born on the islands
    * are changing ferries without leaving the port
    * are staying under 30 days and have a return ticket
  rules:
    - question: Do I need a permit to go to the Orrin Isles?
      conditions:
        born: ["Were you born on the Orrin Isles?", "were born on the islands"]
        transit: ["Are you changing ferries without leaving the port?", "are changing ferries without leaving the port"]
        brief: ["Are you staying under 30 days?", "are staying under 30 days"]
        ticket: ["Do you have a return ticket?", "have a return ticket"]
      formula: not born and not transit and not (brief and ticket)

- policy: |
    # Second Start Scholarship

    The scholarship is for students aged 25 or over. You're not eligible if:

    * you already hold a bachelor's degree
    * your employer pays your tuition
  rules:
    - question: Do I qualify?
      conditions:
        mature: ["Are you aged 25 or over?", "students aged 25 or over"]
        degree: ["Do you already hold a bachelor's degree?", "you already hold a bachelor's degree"]
        employer: ["Does your employer pay your tuition?", "your employer pays your tuition"]
      formula: mature and not degree and not employer

- policy: |
    Our Waggle pet plan pays your vet's bills. Please note that it doesn't cover:

    - vaccinations
    - neutering
    - pregnancy or giving birth
    - illnesses your pet had before the plan started
    - prescription food
  rules:
    - question: Can I claim for this vet's bill?
      conditions:
        vaccine: ["Is the bill for vaccinations?", "vaccinations"]
        neutering: ["Is the bill for neutering?", "neutering"]
        birth: ["Is the bill for pregnancy or giving birth?", "pregnancy or giving birth"]
        existing: ["Is the bill for an illness your pet had before the plan started?", "illnesses your pet had before the plan started"]
        food: ["Is the bill for prescription food?", "prescription food"]
      formula: not vaccine and not neutering and not birth and not existing and not food

- policy: |
    # Empty homes charge

    Owners pay the charge on homes left empty for over a year. A home is exempt if:

    * the owner has moved into residential care
    * it is undergoing structural repairs
  rules:
    - question: Will I have to pay the empty homes charge?
      conditions:
        empty: ["Has your home been left empty for over a year?", "homes left empty for over a year"]
        care: ["Have you moved into residential care?", "the owner has moved into residential care"]
        repairs: ["Is your home undergoing structural repairs?", "it is undergoing structural repairs"]
      formula: empty and not care and not repairs

- policy: |
    ## Agent guide: seat upgrades

    You can't offer the customer an upgrade when:

    - the ticket is a Saver fare, except for Gold members
    - the flight leaves in less than 2 hours
  rules:
    - question: Can I offer this customer an upgrade?
      conditions:
        saver: ["Is the customer's ticket a Saver fare?", "the ticket is a Saver fare"]
        gold: ["Is the customer a Gold member?", "except for Gold members"]
        soon: ["Does the flight leave in less than 2 hours?", "the flight leaves in less than 2 hours"]
      formula: (not saver or gold) and not soon

- policy: |
    Do I need a doctor's note when I'm off sick? Usually, yes. You don't need to provide one if:

    * you were off for 5 days or fewer
    * your manager sent you home
  rules:
    - question: Must I get a doctor's note for my time off sick?
      conditions:
        brief: ["Were you off sick for 5 days or fewer?", "you were off for 5 days or fewer"]
        sent: ["Did your manager send you home?", "your manager sent you home"]
      formula: not brief and not sent

- policy: |
    12. The keeping of the following animals in a flat is prohibited:

    (a) poultry;
    (b) venomous snakes;
    (c) dogs weighing over 20kg, other than assistance dogs.
  rules:
    - question: Can I keep my animal in my flat?
      conditions:
        poultry: ["Is your animal poultry?", "poultry"]
        snake: ["Is your animal a venomous snake?", "venomous snakes"]
        dog: ["Is your animal a dog weighing over 20kg?", "dogs weighing over 20kg"]
        assistance: ["Is your animal an assistance dog?", "other than assistance dogs"]
      formula: not poultry and not snake and (not dog or assistance)

- policy: |
    # Hedgerow Payment

    Farmers can claim for planting new hedges. Land is not eligible if it:

    * is common land
    * already receives a woodland payment
    * is not on the Rural Parcels List
  rules:
    - question: Is my land eligible for the Hedgerow Payment?
      conditions:
        common: ["Is your land common land?", "is common land"]
        woodland: ["Does your land already receive a woodland payment?", "already receives a woodland payment"]
        listed: ["Is your land on the Rural Parcels List?", "is not on the Rural Parcels List"]
      formula: not common and not woodland and listed

- policy: |
    # Monthly account fee

    Everyday Checking costs $9 a month. Customers in these groups are exempt:

    - full-time students
    - veterans
    - customers who keep a balance of at least $1,500
  rules:
    - question: Do I get out of paying the monthly fee?
      conditions:
        student: ["Are you a full-time student?", "full-time students"]
        veteran: ["Are you a veteran?", "veterans"]
        balance: ["Do you keep a balance of at least $1,500?", "customers who keep a balance of at least $1,500"]
      formula: student or veteran or balance
    - question: Will I be charged the $9?
      conditions:
        student: ["Are you a full-time student?", "full-time students"]
        veteran: ["Are you a veteran?", "veterans"]
        balance: ["Do you keep a balance of at least $1,500?", "customers who keep a balance of at least $1,500"]
      formula: not student and not veteran and not balance

- policy: |
    # Bulky waste

    We'll pick up large household items from the kerb for free. The service doesn't cover:

    * pianos
    * building rubble
    * car parts
  rules:
    - question: Is this item covered by the free pickup?
      conditions:
        piano: ["Is the item a piano?", "pianos"]
        rubble: ["Is the item building rubble?", "building rubble"]
        car: ["Is the item a car part?", "car parts"]
      formula: not piano and not rubble and not car

- policy: |
    # Becoming a trustee

    You can't be a trustee of the Almshouse Fund if you:

    * are currently bankrupt
    * have a conviction for fraud (unless it is spent)
  rules:
    - question: Am I barred from being a trustee?
      conditions:
        bankrupt: ["Are you currently bankrupt?", "are currently bankrupt"]
        fraud: ["Do you have a conviction for fraud?", "have a conviction for fraud"]
        spent: ["Is your fraud conviction spent?", "unless it is spent"]
      formula: bankrupt or (fraud and not spent)

- policy: |
    ## Ethics review

    Researchers don't need to submit a study for ethics review where:

    - it uses only published data, and
    - no individual can be identified from the results.

    Every other study must be submitted.
  rules:
    - question: Does my study have to go through ethics review?
      conditions:
        published: ["Does your study use only published data?", "it uses only published data"]
        identified: ["Can any individual be identified from the results of your study?", "no individual can be identified from the results"]
      formula: not (published and not identified)

- policy: |
    # Hiring a van

    To hire one of our vans, you must:

    * be at least 23
    * have held a driving licence for at least 2 years
    * have a credit card in your own name
  rules:
    - question: Can I hire a van?
      conditions:
        age: ["Are you at least 23?", "be at least 23"]
        licence: ["Have you held a driving licence for at least 2 years?", "have held a driving licence for at least 2 years"]
        card: ["Do you have a credit card in your own name?", "have a credit card in your own name"]
      formula: age and licence and card

- policy: |
    # Free flu jabs

    You can get a free jab at our pharmacies if you:

    * are 65 or over
    * are pregnant
    * have asthma or diabetes
    * work in a care home
  rules:
    - question: Can I get a free flu jab?
      conditions:
        older: ["Are you 65 or over?", "are 65 or over"]
        pregnant: ["Are you pregnant?", "are pregnant"]
        illness: ["Do you have asthma or diabetes?", "have asthma or diabetes"]
        care: ["Do you work in a care home?", "work in a care home"]
      formula: older or pregnant or illness or care

- policy: |
    # First Keys Deposit Boost

    You can get the boost if you:

    - are buying your first home
    - will live in the home yourself
    - have a household income under $85,000
    - have finished a homebuyer course
  rules:
    - question: Am I eligible?
      conditions:
        first: ["Are you buying your first home?", "are buying your first home"]
        live: ["Will you live in the home yourself?", "will live in the home yourself"]
        income: ["Is your household income under $85,000?", "have a household income under $85,000"]
        course: ["Have you finished a homebuyer course?", "have finished a homebuyer course"]
      formula: first and live and income and course

- policy: |
    ## Compassionate leave

    You can take up to five days of paid compassionate leave when:

    - a close relative has died
    - your partner is in intensive care
    - your home has been damaged by fire or flood
  rules:
    - question: Can I take compassionate leave?
      conditions:
        death: ["Has a close relative died?", "a close relative has died"]
        partner: ["Is your partner in intensive care?", "your partner is in intensive care"]
        home: ["Has your home been damaged by fire or flood?", "your home has been damaged by fire or flood"]
      formula: death or partner or home

- policy: |
    Found it cheaper? We'll match the price if:

    * the other shop sells the identical model
    * the other shop has it in stock
    * you bought from us in the last 14 days
  rules:
    - question: Will you match a lower price I found?
      conditions:
        identical: ["Does the other shop sell the identical model?", "the other shop sells the identical model"]
        stock: ["Does the other shop have the item in stock?", "the other shop has it in stock"]
        recent: ["Did you buy the item from us in the last 14 days?", "you bought from us in the last 14 days"]
      formula: identical and stock and recent

- policy: |
    # Changes to report

    You must contact the Rent Support office within a month if:

    * you move house
    * you start a new job
    * someone moves in with you
    * your savings go above £6,000
  rules:
    - question: Do I need to get in touch with the Rent Support office?
      conditions:
        moved: ["Have you moved house?", "you move house"]
        job: ["Have you started a new job?", "you start a new job"]
        lodger: ["Has someone moved in with you?", "someone moves in with you"]
        savings: ["Have your savings gone above £6,000?", "your savings go above £6,000"]
      formula: moved or job or lodger or savings

- policy: |
    # Adopting a greyhound

    We rehome our dogs with people who:

    * have a fenced garden
    * are at home for most of the day
    * do not keep cats
  rules:
    - question: Could I adopt one of your greyhounds?
      conditions:
        garden: ["Do you have a fenced garden?", "have a fenced garden"]
        home: ["Are you at home for most of the day?", "are at home for most of the day"]
        cats: ["Do you keep cats?", "do not keep cats"]
      formula: garden and home and not cats

- policy: |
    # Museum admission

    Tickets are $18 at the door. Admission is free for:

    - children under 12
    - museum members
    - teachers leading a school group
  rules:
    - question: Can I get into the museum for free?
      conditions:
        child: ["Are you under 12?", "children under 12"]
        member: ["Are you a museum member?", "museum members"]
        teacher: ["Are you a teacher leading a school group?", "teachers leading a school group"]
      formula: child or member or teacher
    - question: Do I have to pay to get in?
      conditions:
        child: ["Are you under 12?", "children under 12"]
        member: ["Are you a museum member?", "museum members"]
        teacher: ["Are you a teacher leading a school group?", "teachers leading a school group"]
      formula: not child and not member and not teacher

- policy: |
    ## Cabin bags

    Your bag travels free in the cabin if it:

    - weighs no more than 8kg
    - fits under the seat

    Other bags are charged at €35 each.
  rules:
    - question: Can I take my bag into the cabin for free?
      conditions:
        light: ["Does your bag weigh no more than 8kg?", "weighs no more than 8kg"]
        fits: ["Does your bag fit under the seat?", "fits under the seat"]
      formula: light and fits
    - question: Will I be charged for my bag?
      conditions:
        light: ["Does your bag weigh no more than 8kg?", "weighs no more than 8kg"]
        fits: ["Does your bag fit under the seat?", "fits under the seat"]
      formula: not (light and fits)

- policy: |
    # Towing

    The building manager may have a car towed from the garage if it:

    1. blocks a fire exit
    2. is leaking fuel
    3. does not display a resident's sticker
  rules:
    - question: Can the building manager tow my car?
      conditions:
        blocks: ["Is your car blocking a fire exit?", "blocks a fire exit"]
        leak: ["Is your car leaking fuel?", "is leaking fuel"]
        sticker: ["Does your car display a resident's sticker?", "does not display a resident's sticker"]
      formula: blocks or leak or not sticker

- policy: |
    # Voting at the co-op

    You may vote at the annual general meeting if you:

    * are 16 or over
    * have been a member for at least 6 months
    * have paid this year's subscription
  rules:
    - question: Do I get a vote at the co-op's AGM?
      conditions:
        age: ["Are you 16 or over?", "are 16 or over"]
        member: ["Have you been a member of the co-op for at least 6 months?", "have been a member for at least 6 months"]
        paid: ["Have you paid this year's subscription?", "have paid this year's subscription"]
      formula: age and member and paid

- policy: |
    # Joining Millrace Credit Union

    Membership is open to you if you:

    * live in Harlan Vale
    * work for the Millrace school district
    * are the spouse or child of a current member
  rules:
    - question: Am I eligible to join?
      conditions:
        resident: ["Do you live in Harlan Vale?", "live in Harlan Vale"]
        work: ["Do you work for the Millrace school district?", "work for the Millrace school district"]
        family: ["Are you the spouse or child of a current member?", "are the spouse or child of a current member"]
      formula: resident or work or family

- policy: |
    ## Short story prize

    We accept stories that:

    - are under 3,000 words
    - are written in English
    - are your own work
    - have never been published
  rules:
    - question: Can I enter my story?
      conditions:
        length: ["Is your story under 3,000 words?", "are under 3,000 words"]
        english: ["Is your story written in English?", "are written in English"]
        own: ["Is the story your own work?", "are your own work"]
        published: ["Has your story ever been published?", "have never been published"]
      formula: length and english and own and not published

- policy: |
    A note from the nursery: please keep your little one at home today if they have:

    * a temperature of 38°C or higher
    * been sick in the last 48 hours
    * head lice
  rules:
    - question: Do I have to keep my son off nursery?
      conditions:
        fever: ["Does your son have a temperature of 38°C or higher?", "a temperature of 38°C or higher"]
        sick: ["Has your son been sick in the last 48 hours?", "been sick in the last 48 hours"]
        lice: ["Does your son have head lice?", "head lice"]
      formula: fever or sick or lice
    - question: Can my son go to nursery today?
      conditions:
        fever: ["Does your son have a temperature of 38°C or higher?", "a temperature of 38°C or higher"]
        sick: ["Has your son been sick in the last 48 hours?", "been sick in the last 48 hours"]
        lice: ["Does your son have head lice?", "head lice"]
      formula: not fever and not sick and not lice

- policy: |
    # Sleep study volunteers

    Who can take part:

    * aged 30 to 60
    * working night shifts
    * not taking sleeping pills
    * able to stay at the clinic for two nights
  rules:
    - question: Can I take part in the sleep study?
      conditions:
        age: ["Are you aged 30 to 60?", "aged 30 to 60"]
        nights: ["Do you work night shifts?", "working night shifts"]
        pills: ["Are you taking sleeping pills?", "not taking sleeping pills"]
        stay: ["Are you able to stay at the clinic for two nights?", "able to stay at the clinic for two nights"]
      formula: age and nights and not pills and stay

- policy: |
    ## Escalation

    First-line agents must pass a call to a supervisor when:

    - the caller threatens legal action
    - the refund requested is over $500
    - the caller is a journalist
  rules:
    - question: Should I escalate this call?
      conditions:
        legal: ["Is the caller threatening legal action?", "the caller threatens legal action"]
        refund: ["Is the refund requested over $500?", "the refund requested is over $500"]
        press: ["Is the caller a journalist?", "the caller is a journalist"]
      formula: legal or refund or press

- policy: |
    # Sunroof Solar Rebate

    Your solar installation qualifies for the $900 rebate if:

    1. the panels are new
    2. an accredited electrician fitted them
    3. the system is connected to the grid
  rules:
    - question: Does my solar setup qualify?
      conditions:
        new: ["Are the solar panels new?", "the panels are new"]
        fitted: ["Did an accredited electrician fit the panels?", "an accredited electrician fitted them"]
        grid: ["Is the system connected to the grid?", "the system is connected to the grid"]
      formula: new and fitted and grid

- policy: |
    # Ticket refunds

    We will refund your concert ticket in full if:

    * the show is cancelled
    * the show is moved to another date
    * the headline act is replaced
  rules:
    - question: Can I get my money back for the concert?
      conditions:
        cancelled: ["Has the show been cancelled?", "the show is cancelled"]
        moved: ["Has the show been moved to another date?", "the show is moved to another date"]
        replaced: ["Has the headline act been replaced?", "the headline act is replaced"]
      formula: cancelled or moved or replaced

- policy: |
    # Winter Hearth Payment

    The payment is made each December to people who:

    * are over 70
    * live in the borough
    * pay their own heating bills
  rules:
    - question: Will my grandmother get the Winter Hearth Payment?
      conditions:
        age: ["Is your grandmother over 70?", "are over 70"]
        local: ["Does your grandmother live in the borough?", "live in the borough"]
        bills: ["Does your grandmother pay her own heating bills?", "pay their own heating bills"]
      formula: age and local and bills

- policy: |
    # Zero-rated goods

    No island import duty is charged on:

    * printed books
    * children's clothing
    * wheelchairs
    * vegetable seeds

    Other goods are charged at 8%.
  rules:
    - question: Is this item zero-rated?
      conditions:
        book: ["Is the item a printed book?", "printed books"]
        clothing: ["Is the item children's clothing?", "children's clothing"]
        wheelchair: ["Is the item a wheelchair?", "wheelchairs"]
        seeds: ["Is the item vegetable seeds?", "vegetable seeds"]
      formula: book or clothing or wheelchair or seeds
    - question: Do I have to pay import duty on this item?
      conditions:
        book: ["Is the item a printed book?", "printed books"]
        clothing: ["Is the item children's clothing?", "children's clothing"]
        wheelchair: ["Is the item a wheelchair?", "wheelchairs"]
        seeds: ["Is the item vegetable seeds?", "vegetable seeds"]
      formula: not book and not clothing and not wheelchair and not seeds

- policy: |
    ## Merging your own changes

    Contributors may merge their own pull request when:

    - the automated tests pass
    - a maintainer has approved it
    - there are no unresolved comments
  rules:
    - question: Can I merge my pull request?
      conditions:
        tests: ["Do the automated tests pass?", "the automated tests pass"]
        approved: ["Has a maintainer approved your pull request?", "a maintainer has approved it"]
        comments: ["Are there any unresolved comments on your pull request?", "there are no unresolved comments"]
      formula: tests and approved and not comments

- policy: |
    # Street events

    You need an event licence from the town clerk if you plan to:

    * close a road
    * sell alcohol
    * play amplified music after 9pm
  rules:
    - question: Do I need a licence for our street party?
      conditions:
        road: ["Do you plan to close a road?", "close a road"]
        alcohol: ["Do you plan to sell alcohol?", "sell alcohol"]
        music: ["Do you plan to play amplified music after 9pm?", "play amplified music after 9pm"]
      formula: road or alcohol or music

- policy: |
    # Lettings register

    You have to join the register if:

    * you own a property in the city
    * you let that property to holidaymakers
    * those lettings add up to more than 60 nights a year
  rules:
    - question: Do I have to join the lettings register?
      conditions:
        own: ["Do you own a property in the city?", "you own a property in the city"]
        let: ["Do you let the property to holidaymakers?", "you let that property to holidaymakers"]
        nights: ["Do your holiday lettings add up to more than 60 nights a year?", "those lettings add up to more than 60 nights a year"]
      formula: own and let and nights

- policy: |
    # Assisted bin collection

    Our crew will fetch the bins from your door if you:

    - use a wheelchair
    - are registered blind
    - are recovering from surgery
  rules:
    - question: Can someone put my bins out for me?
      conditions:
        wheelchair: ["Do you use a wheelchair?", "use a wheelchair"]
        blind: ["Are you registered blind?", "are registered blind"]
        surgery: ["Are you recovering from surgery?", "are recovering from surgery"]
      formula: wheelchair or blind or surgery

- policy: |
    ## Graduation

    Students receive the Diploma in Marine Engineering when they have:

    1. earned at least 120 credits
    2. completed the sea placement
    3. passed the final oral exam
    4. paid their tuition in full
    5. returned their borrowed tools
  rules:
    - question: Can I graduate?
      conditions:
        credits: ["Have you earned at least 120 credits?", "earned at least 120 credits"]
        placement: ["Have you completed the sea placement?", "completed the sea placement"]
        oral: ["Have you passed the final oral exam?", "passed the final oral exam"]
        tuition: ["Have you paid your tuition in full?", "paid their tuition in full"]
        tools: ["Have you returned your borrowed tools?", "returned their borrowed tools"]
      formula: credits and placement and oral and tuition and tools

- policy: |
    ## Fair play

    We will close your Starforge game account without warning if you:

    * use cheat software
    * sell in-game items for real money
    * threaten another player
  rules:
    - question: Will I lose my Starforge account?
      conditions:
        cheat: ["Have you used cheat software?", "use cheat software"]
        sold: ["Have you sold in-game items for real money?", "sell in-game items for real money"]
        threat: ["Have you threatened another player?", "threaten another player"]
      formula: cheat or sold or threat

- policy: |
    Want to join us on the wreck dive this Saturday? You're welcome if you:

    - hold an advanced diving certificate
    - have logged at least 30 dives
    - have diving insurance
  rules:
    - question: Can I come on the wreck dive?
      conditions:
        certificate: ["Do you hold an advanced diving certificate?", "hold an advanced diving certificate"]
        logged: ["Have you logged at least 30 dives?", "have logged at least 30 dives"]
        insured: ["Do you have diving insurance?", "have diving insurance"]
      formula: certificate and logged and insured

- policy: |
    # Burial fees

    The lower parish rate for a churchyard plot applies where the person who died:

    * was born in the parish
    * was living in the parish when they died
  rules:
    - question: Does the lower rate apply to my late uncle's plot?
      conditions:
        born: ["Was your uncle born in the parish?", "was born in the parish"]
        living: ["Was your uncle living in the parish when he died?", "was living in the parish when they died"]
      formula: born or living

- policy: |
    # Forklifts

    You cannot drive a forklift anywhere on this site unless you hold a current operator's card and have completed the site induction.
  rules:
    - question: Can I drive the forklift?
      conditions:
        card: ["Do you hold a current operator's card?", "you hold a current operator's card"]
        induction: ["Have you completed the site induction?", "have completed the site induction"]
      formula: card and induction

- policy: |
    # Missed appointments

    We charge £25 for every missed physiotherapy appointment unless you gave at least 24 hours' notice or you were admitted to hospital.
  rules:
    - question: I missed my physio appointment. Will I be charged?
      conditions:
        notice: ["Did you give at least 24 hours' notice?", "you gave at least 24 hours' notice"]
        hospital: ["Were you admitted to hospital?", "you were admitted to hospital"]
      formula: not notice and not hospital
    - question: Will the fee for my missed appointment be waived?
      conditions:
        notice: ["Did you give at least 24 hours' notice?", "you gave at least 24 hours' notice"]
        hospital: ["Were you admitted to hospital?", "you were admitted to hospital"]
      formula: notice or hospital

- policy: |
    Bicycles are welcome on all Valley Line trains except during weekday rush hours. Folding bicycles may be carried at any time of day.
  rules:
    - question: Can I take my bike on the train?
      conditions:
        rush: ["Are you travelling during weekday rush hours?", "except during weekday rush hours"]
        folding: ["Is your bicycle a folding bicycle?", "Folding bicycles"]
      formula: not rush or folding

- policy: |
    ## Business class

    Staff may book business class only if the flight lasts more than 8 hours and either they must work on the day they land or they have a medical need.
  rules:
    - question: Can I fly business class?
      conditions:
        long: ["Does the flight last more than 8 hours?", "the flight lasts more than 8 hours"]
        work: ["Must you work on the day you land?", "they must work on the day they land"]
        medical: ["Do you have a medical need for business class?", "they have a medical need"]
      formula: long and (work or medical)

- policy: |
    # Kinship Allowance

    You can claim if you are raising a relative's child and you either earn under £28,000 a year or are retired. You cannot claim if you are paid as a foster carer.
  rules:
    - question: Am I eligible?
      conditions:
        raising: ["Are you raising a relative's child?", "you are raising a relative's child"]
        income: ["Do you earn under £28,000 a year?", "earn under £28,000 a year"]
        retired: ["Are you retired?", "are retired"]
        foster: ["Are you paid as a foster carer?", "you are paid as a foster carer"]
      formula: raising and (income or retired) and not foster

- policy: |
    4. No person shall fell a tree taller than 6 metres within the conservation area unless the tree is dead or the council has given written consent. Other trees may be felled freely.
  rules:
    - question: Can I cut down my tree?
      conditions:
        tall: ["Is the tree taller than 6 metres?", "a tree taller than 6 metres"]
        area: ["Is the tree within the conservation area?", "within the conservation area"]
        dead: ["Is the tree dead?", "the tree is dead"]
        consent: ["Has the council given written consent to fell the tree?", "the council has given written consent"]
      formula: not (tall and area) or dead or consent

- policy: |
    # Lost locker keys

    Members who lose a locker key must pay $15 for a replacement, unless the key was reported stolen to the police.
  rules:
    - question: Do I have to pay to replace my missing locker key?
      conditions:
        stolen: ["Was the key reported stolen to the police?", "the key was reported stolen to the police"]
      formula: not stolen

- policy: |
    # Early repayment

    A 2% fee applies if you repay your mortgage during the fixed-rate period, except where you are moving home and taking a new mortgage with us.
  rules:
    - question: Will I be charged for paying off my mortgage?
      conditions:
        fixed: ["Are you repaying your mortgage during the fixed-rate period?", "you repay your mortgage during the fixed-rate period"]
        moving: ["Are you moving home?", "you are moving home"]
        again: ["Are you taking a new mortgage with us?", "taking a new mortgage with us"]
      formula: fixed and not (moving and again)
    - question: Can I pay off my mortgage without a fee?
      conditions:
        fixed: ["Are you repaying your mortgage during the fixed-rate period?", "you repay your mortgage during the fixed-rate period"]
        moving: ["Are you moving home?", "you are moving home"]
        again: ["Are you taking a new mortgage with us?", "taking a new mortgage with us"]
      formula: not fixed or (moving and again)

- policy: |
    Children under 10 cannot use the main pool unless they are with an adult or have passed our deep water test. Everyone else can dive right in!
  rules:
    - question: Can my child swim in the main pool?
      conditions:
        young: ["Is your child under 10?", "Children under 10"]
        adult: ["Will your child be with an adult?", "they are with an adult"]
        test: ["Has your child passed the deep water test?", "have passed our deep water test"]
      formula: not young or adult or test

- policy: |
    # Phased retirement

    You may move to phased retirement if you are at least 60 with at least 10 years of service, or at least 55 with at least 25 years of service.
  rules:
    - question: Can I start phased retirement?
      conditions:
        sixty: ["Are you at least 60?", "you are at least 60"]
        ten: ["Do you have at least 10 years of service?", "at least 10 years of service"]
        fiftyfive: ["Are you at least 55?", "at least 55"]
        long: ["Do you have at least 25 years of service?", "at least 25 years of service"]
      formula: (sixty and ten) or (fiftyfive and long)

- policy: |
    ## Theft of your bicycle

    We pay for a stolen bicycle only if it was inside a locked building, or was chained to a fixed object and left for less than 12 hours.
  rules:
    - question: Is my stolen bike covered?
      conditions:
        inside: ["Was your bicycle inside a locked building?", "it was inside a locked building"]
        chained: ["Was your bicycle chained to a fixed object?", "was chained to a fixed object"]
        brief: ["Was your bicycle left for less than 12 hours?", "left for less than 12 hours"]
      formula: inside or (chained and brief)

- policy: |
    # Deductions from wages

    Your employer cannot take money from your pay unless a court has ordered it, you agreed to it in writing, or you were overpaid by mistake.
  rules:
    - question: Can my employer dock my pay?
      conditions:
        court: ["Has a court ordered the deduction from your pay?", "a court has ordered it"]
        agreed: ["Did you agree to the deduction in writing?", "you agreed to it in writing"]
        overpaid: ["Were you overpaid by mistake?", "you were overpaid by mistake"]
      formula: court or agreed or overpaid

- policy: |
    # Water restrictions

    Hoses must not be used this summer, except for watering livestock or a lawn laid in the last 28 days. The ban does not apply to water from your own rain tank.
  rules:
    - question: Can I use my hose this summer?
      conditions:
        livestock: ["Are you watering livestock?", "watering livestock"]
        lawn: ["Are you watering a lawn laid in the last 28 days?", "a lawn laid in the last 28 days"]
        tank: ["Does the water come from your own rain tank?", "water from your own rain tank"]
      formula: livestock or lawn or tank

- policy: |
    ## Living on campus

    First-year students must live in a residence hall unless they are married, are over 21, or live with a parent whose home is within 30 miles of campus.
  rules:
    - question: Do I have to live in the dorms?
      conditions:
        first: ["Are you a first-year student?", "First-year students"]
        married: ["Are you married?", "they are married"]
        older: ["Are you over 21?", "are over 21"]
        parent: ["Do you live with a parent?", "live with a parent"]
        near: ["Is your parent's home within 30 miles of campus?", "whose home is within 30 miles of campus"]
      formula: first and not (married or older or (parent and near))

- policy: |
    Delivery is free on orders over £40, and on any order placed by a Larder Club member. The exception is orders going to the islands, which always carry a delivery charge.
  rules:
    - question: Do I get free delivery?
      conditions:
        large: ["Is your order over £40?", "orders over £40"]
        member: ["Are you a Larder Club member?", "a Larder Club member"]
        islands: ["Is your order going to the islands?", "orders going to the islands"]
      formula: (large or member) and not islands
    - question: Do I have to pay for delivery?
      conditions:
        large: ["Is your order over £40?", "orders over £40"]
        member: ["Are you a Larder Club member?", "a Larder Club member"]
        islands: ["Is your order going to the islands?", "orders going to the islands"]
      formula: not (large or member) or islands

- policy: |
    # The rare books room

    Manuscripts are fragile and the room is small, so we can admit you only if you hold a researcher's pass.
  rules:
    - question: Can I go into the rare books room?
      conditions:
        pass: ["Do you hold a researcher's pass?", "you hold a researcher's pass"]
      formula: pass

- policy: |
    # Bringing in a cat

    Your cat cannot enter the territory unless it is microchipped and has either been vaccinated against rabies or lived all its life in a rabies-free country.
  rules:
    - question: Can I bring my cat with me?
      conditions:
        chip: ["Is your cat microchipped?", "it is microchipped"]
        vaccinated: ["Has your cat been vaccinated against rabies?", "been vaccinated against rabies"]
        country: ["Has your cat lived all its life in a rabies-free country?", "lived all its life in a rabies-free country"]
      formula: chip and (vaccinated or country)

- policy: |
    ## Font licence

    You may use the Quillon typeface without paying, except in a commercial product. Even then, no payment is due if your company's annual revenue is under $50,000.
  rules:
    - question: Do I need to pay to use Quillon?
      conditions:
        commercial: ["Are you using the typeface in a commercial product?", "except in a commercial product"]
        small: ["Is your company's annual revenue under $50,000?", "your company's annual revenue is under $50,000"]
      formula: commercial and not small

- policy: |
    # Late trains

    You're owed compensation if your train was cancelled or arrived more than 30 minutes late, unless the cause was severe weather or the disruption was announced before you bought your ticket.
  rules:
    - question: Can I claim compensation for my train journey?
      conditions:
        cancelled: ["Was your train cancelled?", "your train was cancelled"]
        late: ["Did your train arrive more than 30 minutes late?", "arrived more than 30 minutes late"]
        weather: ["Was the disruption caused by severe weather?", "the cause was severe weather"]
        announced: ["Was the disruption announced before you bought your ticket?", "the disruption was announced before you bought your ticket"]
      formula: (cancelled or late) and not weather and not announced

- policy: |
    # Entering your home

    The landlord may enter your apartment only if there is an emergency, or you have had at least 48 hours' notice and the visit is on a weekday.
  rules:
    - question: Can my landlord come into my apartment?
      conditions:
        emergency: ["Is there an emergency?", "there is an emergency"]
        notice: ["Have you had at least 48 hours' notice of the visit?", "you have had at least 48 hours' notice"]
        weekday: ["Is the landlord's visit on a weekday?", "the visit is on a weekday"]
      formula: emergency or (notice and weekday)

- policy: |
    9. Every person aboard a vessel on the lake shall wear a lifejacket, except when the vessel is tied to a jetty or the person is inside an enclosed cabin.
  rules:
    - question: Do I have to wear a lifejacket on the boat?
      conditions:
        tied: ["Is the vessel tied to a jetty?", "the vessel is tied to a jetty"]
        cabin: ["Are you inside an enclosed cabin?", "the person is inside an enclosed cabin"]
      formula: not tied and not cabin

- policy: |
    # New Canvas Bursary

    The bursary is for painters or sculptors who live in the region and have never had a solo exhibition. Students may apply only if they are in their final year.
  rules:
    - question: Am I eligible for this bursary?
      conditions:
        artist: ["Are you a painter or sculptor?", "painters or sculptors"]
        local: ["Do you live in the region?", "live in the region"]
        solo: ["Have you ever had a solo exhibition?", "have never had a solo exhibition"]
        student: ["Are you a student?", "Students may apply"]
        final: ["Are you in your final year of study?", "they are in their final year"]
      formula: artist and local and not solo and (not student or final)

- policy: |
    ## Password resets

    Agents cannot reset a password unless the caller has answered the security questions or read back a texted code. Never reset the password on an account that is flagged for fraud.
  rules:
    - question: May I reset this caller's password?
      conditions:
        answered: ["Has the caller answered the security questions?", "the caller has answered the security questions"]
        code: ["Has the caller read back a texted code?", "read back a texted code"]
        flagged: ["Is the account flagged for fraud?", "an account that is flagged for fraud"]
      formula: (answered or code) and not flagged

- policy: |
    # Company audits

    A company must have its accounts audited if it has more than 50 employees or a turnover above €5 million, unless its parent company has guaranteed its debts. All other companies are exempt.
  rules:
    - question: Does my company need an audit?
      conditions:
        staff: ["Does your company have more than 50 employees?", "it has more than 50 employees"]
        turnover: ["Is your company's turnover above €5 million?", "a turnover above €5 million"]
        guaranteed: ["Has a parent company guaranteed your company's debts?", "its parent company has guaranteed its debts"]
      formula: (staff or turnover) and not guaranteed
    - question: Is my company exempt from audit?
      conditions:
        staff: ["Does your company have more than 50 employees?", "it has more than 50 employees"]
        turnover: ["Is your company's turnover above €5 million?", "a turnover above €5 million"]
        guaranteed: ["Has a parent company guaranteed your company's debts?", "its parent company has guaranteed its debts"]
      formula: (not staff and not turnover) or guaranteed

- policy: |
    Good news, neighbours: the tool library is now open to everybody in the village, except anyone who still has an overdue tool at home.
  rules:
    - question: I live in the village. Can I borrow a tool?
      conditions:
        overdue: ["Do you still have an overdue tool at home?", "anyone who still has an overdue tool at home"]
      formula: not overdue

- policy: |
    # School bus passes

    Your child gets a free pass if they attend their nearest school and one of these applies:

    * the school is more than 3 miles away
    * there is no safe walking route
    * they have a disability that affects walking
  rules:
    - question: Can my child ride the school bus for free?
      conditions:
        nearest: ["Does your child attend their nearest school?", "they attend their nearest school"]
        far: ["Is the school more than 3 miles away?", "the school is more than 3 miles away"]
        safe: ["Is there a safe walking route to the school?", "there is no safe walking route"]
        disability: ["Does your child have a disability that affects walking?", "they have a disability that affects walking"]
      formula: nearest and (far or not safe or disability)

- policy: |
    ## Gifts from suppliers

    You may keep a gift only if it is worth less than £30 and is not cash. You may not keep any gift from a supplier who is bidding for a contract.
  rules:
    - question: A supplier sent me a present. Can I keep it?
      conditions:
        cheap: ["Is the gift worth less than £30?", "it is worth less than £30"]
        cash: ["Is the gift cash?", "is not cash"]
        bidding: ["Is the supplier bidding for a contract?", "a supplier who is bidding for a contract"]
      formula: cheap and not cash and not bidding

- policy: |
    # Snow clearing

    Homeowners are fined $60 if snow stays on their sidewalk for more than 24 hours, unless they are over 75 and live alone.
  rules:
    - question: Will I be fined for not shoveling my sidewalk?
      conditions:
        snow: ["Has snow stayed on your sidewalk for more than 24 hours?", "snow stays on their sidewalk for more than 24 hours"]
        older: ["Are you over 75?", "they are over 75"]
        alone: ["Do you live alone?", "live alone"]
      formula: snow and not (older and alone)

- policy: |
    # Resitting an exam

    You cannot resit an exam unless you failed it or missed it through illness. Nobody may resit an exam they have already attempted three times.
  rules:
    - question: Can I take the exam again?
      conditions:
        failed: ["Did you fail the exam?", "you failed it"]
        ill: ["Did you miss the exam through illness?", "missed it through illness"]
        attempts: ["Have you already attempted the exam three times?", "they have already attempted three times"]
      formula: (failed or ill) and not attempts

- policy: |
    Our kettles are guaranteed against faults that appear within 2 years of purchase, except faults caused by limescale. If you registered your kettle online, limescale faults within that period are covered too.
  rules:
    - question: Is my faulty kettle covered?
      conditions:
        recent: ["Did the fault appear within 2 years of purchase?", "faults that appear within 2 years of purchase"]
        limescale: ["Was the fault caused by limescale?", "faults caused by limescale"]
        registered: ["Did you register your kettle online?", "you registered your kettle online"]
      formula: recent and (not limescale or registered)

- policy: |
    # Settled Resident Card

    You qualify if you have lived here for at least 5 years, or are married to a citizen and share a home with them. In either case you must have passed the civics test and have no criminal record.
  rules:
    - question: Can I get a Settled Resident Card?
      conditions:
        years: ["Have you lived in this country for at least 5 years?", "you have lived here for at least 5 years"]
        married: ["Are you married to a citizen?", "are married to a citizen"]
        share: ["Do you share a home with your spouse?", "share a home with them"]
        civics: ["Have you passed the civics test?", "have passed the civics test"]
        record: ["Do you have a criminal record?", "have no criminal record"]
      formula: (years or (married and share)) and civics and not record

- policy: |
    ## Unused holiday

    Any holiday you have not taken by 31 December is lost, unless you were on parental leave or your manager turned down your request to take it. In those cases it carries over.
  rules:
    - question: Will I lose the holiday I didn't take last year?
      conditions:
        parental: ["Were you on parental leave?", "you were on parental leave"]
        refused: ["Did your manager turn down your request to take the holiday?", "your manager turned down your request to take it"]
      formula: not parental and not refused
    - question: Can I carry over my unused holiday?
      conditions:
        parental: ["Were you on parental leave?", "you were on parental leave"]
        refused: ["Did your manager turn down your request to take the holiday?", "your manager turned down your request to take it"]
      formula: parental or refused

- policy: |
    # Keeping your catch

    You may keep a crab only if its shell is at least 14cm wide and it is neither carrying eggs nor soft-shelled. Put all others back in the sea.
  rules:
    - question: Do I have to throw this crab back?
      conditions:
        wide: ["Is the crab's shell at least 14cm wide?", "its shell is at least 14cm wide"]
        eggs: ["Is the crab carrying eggs?", "carrying eggs"]
        soft: ["Is the crab soft-shelled?", "soft-shelled"]
      formula: not wide or eggs or soft

- policy: |
    # Seeing a specialist

    The Meadowlark health plan pays for a specialist visit only if the specialist is in our network and your primary doctor referred you. Emergency visits are always paid for.
  rules:
    - question: Is my specialist visit covered?
      conditions:
        network: ["Is the specialist in the Meadowlark network?", "the specialist is in our network"]
        referred: ["Did your primary doctor refer you?", "your primary doctor referred you"]
        emergency: ["Is it an emergency visit?", "Emergency visits"]
      formula: (network and referred) or emergency

- policy: |
    Players cannot appear in the cup final unless they were registered before 1 February, have played at least 3 league matches for the club and are not currently suspended.
  rules:
    - question: Am I eligible to play in the final?
      conditions:
        registered: ["Were you registered as a player before 1 February?", "they were registered before 1 February"]
        matches: ["Have you played at least 3 league matches for the club?", "have played at least 3 league matches for the club"]
        suspended: ["Are you currently suspended?", "are not currently suspended"]
      formula: registered and matches and not suspended

- policy: |
    # Disconnection

    We may cut off your gas only if your bill is more than 90 days overdue. Even then we will not do so if you have agreed a payment plan, or if it is winter and a child lives with you.
  rules:
    - question: Can the gas company cut me off?
      conditions:
        overdue: ["Is your gas bill more than 90 days overdue?", "your bill is more than 90 days overdue"]
        plan: ["Have you agreed a payment plan?", "you have agreed a payment plan"]
        winter: ["Is it winter?", "it is winter"]
        child: ["Does a child live with you?", "a child lives with you"]
      formula: overdue and not plan and not (winter and child)

- policy: |
    # Filming in the gardens

    No permit is needed to film in the gardens unless the footage is for advertising or your crew has more than 5 people.
  rules:
    - question: Do I need a permit to film in the gardens?
      conditions:
        advert: ["Is the footage for advertising?", "the footage is for advertising"]
        crew: ["Does your crew have more than 5 people?", "your crew has more than 5 people"]
      formula: advert or crew
    - question: Can I film in the gardens without a permit?
      conditions:
        advert: ["Is the footage for advertising?", "the footage is for advertising"]
        crew: ["Does your crew have more than 5 people?", "your crew has more than 5 people"]
      formula: not advert and not crew

- policy: |
    ## Taking money out

    You cannot withdraw from your Acorn Ladder pension before you turn 58 unless you are terminally ill, or you are emigrating permanently and your balance is under $20,000.
  rules:
    - question: Can I dip into my pension?
      conditions:
        age: ["Have you turned 58?", "before you turn 58"]
        ill: ["Are you terminally ill?", "you are terminally ill"]
        emigrating: ["Are you emigrating permanently?", "you are emigrating permanently"]
        small: ["Is your pension balance under $20,000?", "your balance is under $20,000"]
      formula: age or ill or (emigrating and small)

- policy: |
    # Free legal clinic

    We advise people who earn under $2,000 a month on eviction or debt problems. We can't help if you already have a lawyer.
  rules:
    - question: Can the clinic help me?
      conditions:
        income: ["Do you earn under $2,000 a month?", "people who earn under $2,000 a month"]
        topic: ["Is your problem about eviction or debt?", "eviction or debt problems"]
        lawyer: ["Do you already have a lawyer?", "you already have a lawyer"]
      formula: income and topic and not lawyer

- policy: |
    Can I bring my own wine? Yes, except on Saturdays or when your party has more than 8 people. Those limits don't apply if you have hired the private dining room.
  rules:
    - question: Is it OK to bring our own bottle?
      conditions:
        saturday: ["Are you dining on a Saturday?", "except on Saturdays"]
        large: ["Does your party have more than 8 people?", "your party has more than 8 people"]
        private: ["Have you hired the private dining room?", "you have hired the private dining room"]
      formula: (not saturday and not large) or private

- policy: |
    # Deleting your data

    We will erase your personal data when you ask, except where you still owe us money, you have an active subscription, or the data is needed for a court case.
  rules:
    - question: Can I have my data deleted?
      conditions:
        owe: ["Do you still owe us money?", "you still owe us money"]
        active: ["Do you have an active subscription?", "you have an active subscription"]
        court: ["Is your data needed for a court case?", "the data is needed for a court case"]
      formula: not owe and not active and not court

- policy: |
    # Mountain pass

    From November to April, vehicles must carry snow chains on the pass unless they have both four-wheel drive and winter tyres.
  rules:
    - question: Do I need snow chains to drive over the pass?
      conditions:
        season: ["Are you driving over the pass between November and April?", "From November to April"]
        drive: ["Does your vehicle have four-wheel drive?", "four-wheel drive"]
        tyres: ["Does your vehicle have winter tyres?", "winter tyres"]
      formula: season and not (drive and tyres)

- policy: |
    # Flood Recovery Payment

    You can claim if floodwater entered your home or you were evacuated for more than 2 nights. Homeowners can claim only if they were uninsured; this limit does not apply to tenants.
  rules:
    - question: Am I entitled to this payment?
      conditions:
        flooded: ["Did floodwater enter your home?", "floodwater entered your home"]
        evacuated: ["Were you evacuated for more than 2 nights?", "you were evacuated for more than 2 nights"]
        owner: ["Are you a homeowner?", "Homeowners can claim"]
        insured: ["Was your home insured?", "only if they were uninsured"]
      formula: (flooded or evacuated) and (not owner or not insured)

- policy: |
    ## Changing your broadband deal

    You cannot switch to a cheaper Fernwave package unless your minimum term has ended. Switching takes about two working days.
  rules:
    - question: Can I move to a cheaper broadband package?
      conditions:
        ended: ["Has your minimum term ended?", "your minimum term has ended"]
      formula: ended

- policy: |
    # Estuary bridge toll

    Every driver pays the toll except those who ride a motorcycle, or who live on the peninsula and have registered their vehicle with the bridge office.
  rules:
    - question: Do I have to pay the bridge toll?
      conditions:
        motorcycle: ["Are you riding a motorcycle?", "ride a motorcycle"]
        local: ["Do you live on the peninsula?", "live on the peninsula"]
        registered: ["Have you registered your vehicle with the bridge office?", "have registered their vehicle with the bridge office"]
      formula: not motorcycle and not (local and registered)
    - question: Am I exempt from the toll?
      conditions:
        motorcycle: ["Are you riding a motorcycle?", "ride a motorcycle"]
        local: ["Do you live on the peninsula?", "live on the peninsula"]
        registered: ["Have you registered your vehicle with the bridge office?", "have registered their vehicle with the bridge office"]
      formula: motorcycle or (local and registered)
