# Model-written and model-labelled. The policies are invented.

- policy: |
    # Returns at Tallowmere Home

    ## About this policy

    We want you to love what you buy from us. This page covers orders placed online, by phone or in any of our eleven shops.

    Our product photographs are taken in daylight, so colours can look a little different in your own rooms. Fabric swatches are free.

    ## If you change your mind

    We will give you a change-of-mind refund if all of these apply:

    * you received the item within the last 30 days
    * the item is unused
    * you have a receipt or an order confirmation

    You do not need to give a reason, although your comments help our buyers choose next season's range.

    ## Sending something back

    You must fill in the returns slip and put it inside the parcel. Please wrap glass and china separately.

    Keep your proof of posting until you hear from us. Parcels usually take three days to reach the warehouse.

    Home collection costs £15. We waive this charge if the item weighs more than 20 kg, or if you belong to the Hearth Club.

    ## Getting your money

    Refunds go back to the card you paid with. Most banks show the money within five working days.

    We email you twice: once when the parcel arrives, and again when our accounts team has released the payment.

    ## Price Drop Promise

    If we cut the price of something you bought within the last 14 days, we will credit you the difference, provided the item is still in stock and the reduction is at least £5. Clearance reductions do not count.

    Credit arrives as a digital voucher. You can spend it all at once or over several orders.

    ## The small print

    Made-to-measure items cannot be refunded for a change of mind. Nor can mattresses, unless the hygiene seal is intact.

    Returned goods that we cannot sell again are given to furniture charities or broken down for recycling.

    Our customer team answers the phone from 9am to 6pm, Monday to Saturday. Please have your order number ready when you call.
  rules:
    - question: I've gone off something I bought. Can I get my money back?
      conditions:
        recent: ["Did you receive the item within the last 30 days?", "you received the item within the last 30 days"]
        unused: ["Is the item unused?", "the item is unused"]
        receipt: ["Do you have a receipt or an order confirmation?", "you have a receipt or an order confirmation"]
        custom: ["Is the item made to measure?", "Made-to-measure items cannot be refunded"]
        mattress: ["Is the item a mattress?", "Nor can mattresses"]
        sealed: ["Is the mattress's hygiene seal intact?", "the hygiene seal is intact"]
      formula: recent and unused and receipt and not custom and (not mattress or sealed)
    - question: Will I be charged for having my return collected from home?
      conditions:
        heavy: ["Does the item weigh more than 20 kg?", "the item weighs more than 20 kg"]
        member: ["Do you belong to the Hearth Club?", "you belong to the Hearth Club"]
      formula: not heavy and not member
    - question: Can I get a credit under the Price Drop Promise?
      conditions:
        cut: ["Has the shop cut the price of the item you bought?", "If we cut the price of something"]
        recent: ["Did you buy the item within the last 14 days?", "you bought within the last 14 days"]
        stock: ["Is the item still in stock?", "the item is still in stock"]
        size: ["Is the price reduction at least £5?", "the reduction is at least £5"]
        clearance: ["Is the price cut a clearance reduction?", "Clearance reductions do not count"]
      formula: cut and recent and stock and size and not clearance

- policy: |
    # Korvalen Washer Limited Warranty

    ## 1. Introduction

    Thank you for choosing a Korvalen washer. Every machine is filled, spun and inspected before it leaves our plant. Keep this document with your owner's manual.

    The model and serial numbers are printed on a silver label just inside the door frame.

    ## 2. Repair coverage

    Korvalen will repair a washer under this warranty when the fault results from a defect in materials or workmanship and the washer is within the warranty period.

    Technicians may use new or reconditioned parts. Any part that is removed becomes the property of Korvalen.

    ## 3. Definitions

    "Warranty period" means the first 24 months after purchase, or the first 60 months where the owner has registered the washer online.

    "Service window" means the four-hour block during which a technician is scheduled to arrive at your address.

    ## 4. Scheduling service

    You must call the service line or use the app to open a ticket. Have the error code ready if one is displayed.

    Before the visit, please:

    - empty the drum
    - clear a path to the machine
    - keep pets in another room

    Most repairs are finished in one visit. If a part has to be ordered, we will text you a new date.

    ## 5. Laundry allowance

    You can get a $50 laundry allowance if you have waited more than 10 days for a repair and your home has no other working washer. The allowance is not paid to customers who have turned down an appointment or accepted a loaner machine.

    We mail the allowance as a prepaid card, which normally arrives in about two weeks.

    ## 6. Limitations

    This warranty does not cover a washer that:

    - has been used in a business
    - has been damaged by freezing
    - has been modified, unless Korvalen approved the modification in writing

    ## 7. Care and questions

    Run an empty hot cycle once a month and leave the door ajar between loads. This helps to prevent odors.

    If you disagree with a technician's findings, write to Owner Relations. A supervisor will respond within 15 business days.
  rules:
    - question: Is the repair of my washer covered by the warranty?
      conditions:
        defect: ["Does the fault result from a defect in materials or workmanship?", "the fault results from a defect in materials or workmanship"]
        standard: ["Was the washer bought within the last 24 months?", "the first 24 months after purchase"]
        extended: ["Was the washer bought within the last 60 months?", "the first 60 months"]
        registered: ["Have you registered the washer online?", "the owner has registered the washer online"]
        business: ["Has the washer been used in a business?", "has been used in a business"]
        frozen: ["Has the washer been damaged by freezing?", "has been damaged by freezing"]
        modified: ["Has the washer been modified?", "has been modified"]
        approved: ["Did Korvalen approve the modification in writing?", "Korvalen approved the modification in writing"]
      formula: defect and (standard or (extended and registered)) and not business and not frozen and (not modified or approved)
    - question: Can I get the $50 laundry allowance?
      conditions:
        waited: ["Have you waited more than 10 days for a repair?", "you have waited more than 10 days for a repair"]
        spare: ["Does your home have another working washer?", "your home has no other working washer"]
        declined: ["Have you turned down a repair appointment?", "turned down an appointment"]
        loaner: ["Have you accepted a loaner machine?", "accepted a loaner machine"]
      formula: waited and not spare and not declined and not loaner

- policy: |
    # Farthingale Travel Cover: your policy explained

    ## Welcome

    This booklet describes what we do when a trip goes wrong. Read it alongside your schedule, which shows your policy number and the limits you chose.

    Large-print and audio versions are available. Ask us and we will send one within a week.

    ## Cancelling a trip

    We pay your cancellation costs if you have to cancel because:

    * a doctor has certified you unfit to travel
    * a close relative has died
    * you have been called for jury service

    Tell your airline and hotel as soon as you know that you are not going. The most we pay is £4,000 a person.

    ## Delayed baggage

    You can claim for emergency purchases when your checked bag is more than 12 hours late on the outward journey. We do not pay if the bag was held by customs.

    Airlines find most missing bags within two days. A label inside the case, as well as outside, makes tracing much easier.

    ## Telling us about your health

    You must complete a medical screening if you are aged 70 or over, have stayed in hospital in the last 12 months, or take prescribed medicine for a heart condition.

    Screening is done by telephone and takes about ten minutes. Your answers are seen only by our nursing team.

    ## Making a claim

    You must send us the claim form within 28 days of the event. Include:

    * your booking invoice
    * receipts for anything you bought
    * your bank details

    We give each claim a named handler, who will write to you at least once a fortnight until it is settled.

    ## General exclusions

    No cancellation claim is paid if you knew of the reason for cancelling when you bought the policy, or if your tour operator has refunded the costs in full.

    We pay nothing for a delayed bag unless you reported it to the airline before leaving the airport.

    ## Help and complaints

    Our assistance line is open day and night. Save the number in your phone before you set off.

    If you are unhappy with our service, write to the complaints manager. We aim to give a final response within eight weeks.
  rules:
    - question: Can I claim for cancelling my holiday?
      conditions:
        unfit: ["Are you cancelling because a doctor has certified you unfit to travel?", "a doctor has certified you unfit to travel"]
        death: ["Are you cancelling because a close relative has died?", "a close relative has died"]
        jury: ["Are you cancelling because you have been called for jury service?", "you have been called for jury service"]
        knew: ["Did you know of the reason for cancelling when you bought the policy?", "you knew of the reason for cancelling when you bought the policy"]
        refunded: ["Has your tour operator refunded the costs in full?", "your tour operator has refunded the costs in full"]
      formula: (unfit or death or jury) and not knew and not refunded
    - question: My suitcase didn't turn up. Can I claim for the essentials I had to buy?
      conditions:
        late: ["Was your checked bag more than 12 hours late?", "your checked bag is more than 12 hours late"]
        outward: ["Was your bag delayed on the outward journey?", "on the outward journey"]
        customs: ["Was your bag held by customs?", "the bag was held by customs"]
        reported: ["Did you report the delayed bag to the airline before leaving the airport?", "you reported it to the airline before leaving the airport"]
      formula: late and outward and not customs and reported
    - question: Does my father have to do the medical screening?
      conditions:
        age: ["Is your father aged 70 or over?", "you are aged 70 or over"]
        hospital: ["Has your father stayed in hospital in the last 12 months?", "have stayed in hospital in the last 12 months"]
        heart: ["Does your father take prescribed medicine for a heart condition?", "take prescribed medicine for a heart condition"]
      formula: age or hospital or heart

- policy: |
    # Wendlecombe Rail passenger charter

    ## Our commitment

    We run 240 trains a day between the coast and the upper valley. This charter sets out what you can expect from us and what we ask of you.

    Punctuality figures are posted at staffed stations every four weeks, and are checked each year by an outside auditor.

    ## Late Journey Payback

    You can get Late Journey Payback if you held a valid ticket and either your train arrived at least 20 minutes late or it was cancelled.

    Payback is a quarter of the single fare, rising to the whole fare for the longest delays.

    You must claim online or on a paper form. Attach a photograph of the ticket and tell us which train you meant to catch.

    ## Buying before you board

    Tickets are sold at stations, on our website and in the app. Booking early usually gets you the lowest price.

    You will be charged a penalty fare if you travel without a valid ticket. The penalty is £60, and the inspector will give you a written notice.

    Appeals go to an independent panel, which decides on the papers within 21 days.

    ## Engineering work and disruption

    Track renewal mostly takes place on Sundays. Replacement buses leave from the yellow stop outside each station.

    Payback is not available where the disruption was advertised before you bought your ticket, or where you have already had the fare refunded.

    ## Small stations and accessible travel

    Ramps are carried on every train. Our conductors are happy to help with luggage, pushchairs and wheelchairs.

    We never charge a penalty fare where:

    * the station you started from had no working ticket machine or open ticket office
    * a disability prevented you from buying a ticket
    * a member of staff told you to pay on board

    ## Lost property

    Anything found on a train is taken to the office at Wendlecombe Junction and kept for three months. Food is thrown away the same day.

    Please describe the item as fully as you can, including its colour and the carriage in which you were sitting.
  rules:
    - question: Can I get Late Journey Payback?
      conditions:
        ticket: ["Did you hold a valid ticket?", "you held a valid ticket"]
        late: ["Did your train arrive at least 20 minutes late?", "your train arrived at least 20 minutes late"]
        cancelled: ["Was your train cancelled?", "it was cancelled"]
        advertised: ["Was the disruption advertised before you bought your ticket?", "the disruption was advertised before you bought your ticket"]
        refunded: ["Have you already had the fare refunded?", "you have already had the fare refunded"]
      formula: ticket and (late or cancelled) and not advertised and not refunded
    - question: Will I be charged a penalty fare?
      conditions:
        ticket: ["Did you travel with a valid ticket?", "you travel without a valid ticket"]
        facilities: ["Did the station you started from have a working ticket machine or an open ticket office?", "the station you started from had no working ticket machine or open ticket office"]
        disability: ["Did a disability prevent you from buying a ticket?", "a disability prevented you from buying a ticket"]
        told: ["Did a member of staff tell you to pay on board?", "a member of staff told you to pay on board"]
      formula: not ticket and facilities and not disability and not told

- policy: |
    # Juniper Fork Bank: Everyday Checking

    ## Account overview

    Everyday Checking comes with a debit card, online bill pay and access to more than 900 ATMs across the region. The account does not earn interest.

    Your card arrives by mail about a week after opening. You must activate it by phone or in the app.

    ## Monthly service fee

    We charge a $9 service fee each month. The fee is waived for any month in which you meet one of the following:

    | Waiver | Requirement |
    | --- | --- |
    | Balance | You keep a daily balance of at least $1,200 |
    | Deposit | You receive direct deposits totaling $500 or more |
    | Campus | You are under 25 and enrolled in college |

    Fees appear as a separate line on your statement, on the last business day of the cycle.

    ## Cushion Line

    Cushion Line is a small line of credit that covers payments when your balance runs short. To qualify, you need to:

    - be at least 18 years old
    - have had your account for at least 6 months
    - have a credit score of 640 or higher, or have a co-signer

    Limits range from $250 to $2,000. Current rates are posted in every branch and on our website.

    You must sign a credit agreement before the line is opened. Most decisions take one business day.

    ## Statements and alerts

    Statements are stored online for seven years. You can download them as a spreadsheet or print them at a branch.

    Text alerts can tell you when a deposit lands or a large purchase is made. Your carrier's message rates apply.

    The app also sorts your spending into categories, such as groceries, gas and dining out.

    ## Keeping your money safe

    We will never call to ask for your PIN. If your card goes missing, lock it in the app and let us know right away.

    Replacement cards can be printed while you wait at our larger branches.

    ## Additional disclosures

    We do not extend Cushion Line to anyone who has filed for bankruptcy in the past 3 years or who is currently behind on a Juniper Fork loan.

    We give 30 days' notice of changes to these terms. Branches are closed on federal holidays.
  rules:
    - question: Do I have to pay the service fee this month?
      conditions:
        balance: ["Have you kept a daily balance of at least $1,200 this month?", "You keep a daily balance of at least $1,200"]
        deposits: ["Have you received direct deposits totaling $500 or more this month?", "You receive direct deposits totaling $500 or more"]
        young: ["Are you under 25?", "You are under 25"]
        college: ["Are you enrolled in college?", "enrolled in college"]
      formula: not (balance or deposits or (young and college))
    - question: Am I eligible for Cushion Line?
      conditions:
        adult: ["Are you at least 18 years old?", "be at least 18 years old"]
        tenure: ["Have you had your account for at least 6 months?", "have had your account for at least 6 months"]
        score: ["Do you have a credit score of 640 or higher?", "have a credit score of 640 or higher"]
        cosigner: ["Do you have a co-signer?", "have a co-signer"]
        bankrupt: ["Have you filed for bankruptcy in the past 3 years?", "has filed for bankruptcy in the past 3 years"]
        behind: ["Are you currently behind on a Juniper Fork loan?", "is currently behind on a Juniper Fork loan"]
      formula: adult and tenure and (score or cosigner) and not bankrupt and not behind

- policy: |
    # Reelhaven help: plans and billing

    ## What is Reelhaven?

    We're a streaming service for people who like old films, odd films and very long documentaries. New titles land every Friday morning.

    You can watch on most smart TVs, phones and browsers. Downloads stay on your device for 30 days.

    Nearly everything has subtitles, and we add audio description to more films each month.

    ## Is there a free trial?

    There is! You get a free month as long as you've never subscribed before and you live in Canada or Ireland. Been with us in the past? You can also have the trial if you live in one of those countries and your last subscription ended more than 2 years ago.

    We'll send a reminder three days before the trial runs out, so there are no surprises.

    ## Can I take a break?

    Sure. You can pause your subscription if you're on a monthly plan and your payments are up to date. The one catch is that you can't pause if you've already paused in the last 6 months.

    Your watchlist and ratings will be waiting when you come back. Just press Resume on the account page.

    ## How do I leave?

    Go to Settings, choose Membership and press Cancel. You must confirm by clicking the link we email you.

    Leaving an annual plan before its end date costs an exit fee of one month's price. There's no fee if you signed up within the last 14 days, or if we've raised your price during the plan.

    We'll ask why you're going. Feel free to skip the survey, though we do read every answer.

    ## How does billing work?

    We bill on the same date each time, and your receipts are all under Payment History. Prices include sales tax.

    If a payment fails, we try again after two days and drop you a note. An expired card is the usual culprit.

    ## Anything else I should know?

    Subscriptions billed through an app store can't be paused, sorry. The stores don't give us a way to do it.

    Still stuck? Our chat team is around every day until midnight, and they love being asked for recommendations.
  rules:
    - question: Can I get a free trial?
      conditions:
        before: ["Have you subscribed to Reelhaven before?", "you've never subscribed before"]
        country: ["Do you live in Canada or Ireland?", "you live in Canada or Ireland"]
        lapsed: ["Did your last subscription end more than 2 years ago?", "your last subscription ended more than 2 years ago"]
      formula: country and (not before or lapsed)
    - question: Can I put my membership on hold for a bit?
      conditions:
        monthly: ["Are you on a monthly plan?", "you're on a monthly plan"]
        paid: ["Are your payments up to date?", "your payments are up to date"]
        paused: ["Have you already paused your subscription in the last 6 months?", "you've already paused in the last 6 months"]
        store: ["Is your subscription billed through an app store?", "Subscriptions billed through an app store"]
      formula: monthly and paid and not paused and not store
    - question: Will I be charged an exit fee if I cancel?
      conditions:
        annual: ["Are you on an annual plan?", "Leaving an annual plan"]
        early: ["Are you leaving before your plan's end date?", "before its end date"]
        fresh: ["Did you sign up within the last 14 days?", "you signed up within the last 14 days"]
        raised: ["Has Reelhaven raised your price during the plan?", "we've raised your price during the plan"]
      formula: annual and early and not fresh and not raised

- policy: |
    # Ondelle Mobile agent manual: credits and replacements

    ## Opening the call

    Greet the customer, give your team name and confirm the number they are calling about. Let them finish describing the problem before you open any tools.

    Agents must complete the two security questions on screen. Never read the answers aloud.

    ## Outage credit

    You may issue an outage credit when the customer lost service for more than 8 hours and the outage is shown on the network log. Where the log shows nothing, a fault ticket confirmed by an engineer is acceptable instead, but the 8-hour threshold still applies.

    The credit is £10. Use reason code OC4 and tell the customer that it will appear on their next bill.

    Avoid guessing at the cause of an outage. The network team publishes a summary once its investigation is finished.

    ## Next-day handset swap

    A customer qualifies for a next-day handset swap if:

    1. the handset was supplied by Ondelle
    2. the handset is less than 12 months old
    3. the fault remains after a factory reset
    4. the handset is free of liquid damage, or the customer has Ondelle Shield

    Remind the customer to back up photographs and remove the SIM. The courier takes the old handset at the door.

    ## When to escalate

    You must transfer the call to a team leader if the customer mentions legal action, or if they have called at least 3 times about the same problem and it is still unresolved.

    Stay on the line during the handover and summarise the story so that the customer does not have to repeat it.

    ## Account restrictions

    Do not issue an outage credit on a prepaid account, or on an account that has received one in the last 90 days.

    Account flags appear in the top right corner of the screen. Hover over a flag to see who added it.

    The billing system refreshes overnight, so changes made today will not show in the app until tomorrow.

    ## Wrapping up

    Write short, factual notes. Customers can ask to see them, so record nothing you would not say on the call.

    Wrap-up time is 90 seconds. A sample of calls is scored each week for coaching.
  rules:
    - question: Can I give this customer an outage credit?
      conditions:
        long: ["Did the customer lose service for more than 8 hours?", "the customer lost service for more than 8 hours"]
        logged: ["Is the outage shown on the network log?", "the outage is shown on the network log"]
        ticket: ["Is there a fault ticket confirmed by an engineer?", "a fault ticket confirmed by an engineer"]
        prepaid: ["Is the customer's account prepaid?", "on a prepaid account"]
        repeat: ["Has the customer's account received an outage credit in the last 90 days?", "an account that has received one in the last 90 days"]
      formula: long and (logged or ticket) and not prepaid and not repeat
    - question: Is my caller eligible for a next-day handset swap?
      conditions:
        supplied: ["Was the handset supplied by Ondelle?", "the handset was supplied by Ondelle"]
        recent: ["Is the handset less than 12 months old?", "the handset is less than 12 months old"]
        persists: ["Does the fault remain after a factory reset?", "the fault remains after a factory reset"]
        liquid: ["Does the handset have liquid damage?", "the handset is free of liquid damage"]
        shield: ["Does the customer have Ondelle Shield?", "the customer has Ondelle Shield"]
      formula: supplied and recent and persists and (not liquid or shield)
    - question: Do I have to pass this call to a team leader?
      conditions:
        legal: ["Has the customer mentioned legal action?", "the customer mentions legal action"]
        repeated: ["Has the customer called at least 3 times about the same problem?", "they have called at least 3 times about the same problem"]
        unresolved: ["Is the customer's problem still unresolved?", "it is still unresolved"]
      formula: legal or (repeated and unresolved)

- policy: |
    # Parking permits in Aldersmoor

    ## Overview

    Controlled parking zones operate from 8am to 6.30pm, Monday to Saturday. Signs at the entrance to each zone show its letter.

    A permit does not guarantee a space outside your home. Income from permits pays for road repairs and school crossing patrols.

    ## Resident permits

    You can get a resident permit if your main home is in a controlled zone and your vehicle is under 2.3 metres high. One of these must also be true:

    * you are the vehicle's registered keeper
    * you lease the vehicle
    * your employer provides the vehicle

    Permits are digital, so there is nothing to display. Wardens check number plates with a handheld scanner.

    ## Care visit permits

    You can get a care visit permit if you make at least 3 care visits a week to someone living in a controlled zone. You need to be either employed by a registered care agency or a relative of that person. You cannot have one if you live at the same address as them.

    The permit comes with a cardboard clock. Set it to your arrival time and leave it on the dashboard.

    ## Costs

    A resident permit costs £95 a year and a care visit permit costs £20. You can pay by card or by quarterly Direct Debit.

    Prices are reviewed every April and advertised in local libraries a month beforehand.

    ## How to apply

    You must create an online account and upload:

    * a recent bill showing your address
    * your insurance certificate
    * your driving licence

    We usually decide within five working days. Staff at the town hall can help if you are not confident online.

    ## Restrictions

    You cannot get a resident permit if your home is in a car-free development, unless you hold a disabled person's parking badge.

    We also refuse resident permits to anyone with 3 or more unpaid parking fines.

    ## Suspended bays

    Bays are sometimes suspended for roadworks, filming or removals. We put up yellow notices seven days in advance.

    If you think your vehicle has been moved, call the parking office before contacting the police.
  rules:
    - question: Can I get a resident parking permit?
      conditions:
        zone: ["Is your main home in a controlled parking zone?", "your main home is in a controlled zone"]
        height: ["Is your vehicle under 2.3 metres high?", "your vehicle is under 2.3 metres high"]
        keeper: ["Are you the vehicle's registered keeper?", "you are the vehicle's registered keeper"]
        lease: ["Do you lease the vehicle?", "you lease the vehicle"]
        company: ["Does your employer provide the vehicle?", "your employer provides the vehicle"]
        carfree: ["Is your home in a car-free development?", "your home is in a car-free development"]
        badge: ["Do you hold a disabled person's parking badge?", "you hold a disabled person's parking badge"]
        fines: ["Do you have 3 or more unpaid parking fines?", "anyone with 3 or more unpaid parking fines"]
      formula: zone and height and (keeper or lease or company) and (not carfree or badge) and not fines
    - question: Am I eligible for a care visit permit?
      conditions:
        visits: ["Do you make at least 3 care visits a week to the person you care for?", "you make at least 3 care visits a week"]
        zone: ["Does the person you care for live in a controlled parking zone?", "someone living in a controlled zone"]
        agency: ["Are you employed by a registered care agency?", "employed by a registered care agency"]
        relative: ["Are you a relative of the person you care for?", "a relative of that person"]
        together: ["Do you live at the same address as the person you care for?", "you live at the same address as them"]
      formula: visits and zone and (agency or relative) and not together

- policy: |
    # Living in the Sarnavel Islands

    ## About this guidance

    This guidance is issued by the Population Office for people who have moved to the islands or are thinking of doing so. It is not legal advice.

    Information on schools, ferries and finding a doctor is in the separate newcomers' pack.

    ## Registering your stay

    You must register with the Population Office if you are staying for more than 90 days or taking paid work. Sarnavel citizens and children under 16 do not have to register.

    Registration is free and takes about twenty minutes. The counter is quietest early in the morning.

    ## Settled Islander status

    You can get Settled Islander status if you have lived in the islands for at least 7 years and have passed the community knowledge test.

    The status has no expiry date. It allows you to vote in parish elections and to buy a home on the local market.

    ## Family route

    You may also qualify for the status, without the residence period or test described above, if you are married to a Sarnavel citizen and the marriage has lasted at least 3 years.

    Couples are welcome to attend their appointment together. An interpreter can be booked at no cost.

    ## Applying

    You must complete form SI4 and bring your passport and two photographs. The fee is 310 crowns.

    We copy your documents while you wait. Decisions take around twelve weeks, and you may travel in the meantime.

    ## Refusals

    Whichever route you use, status will be refused if you:

    - have served a prison sentence of more than 12 months
    - owe island tax, unless you have an agreed repayment plan

    A refusal letter gives our reasons. You have 30 days to appeal to the Residence Tribunal.

    ## Your residence card

    Cards are printed on the mainland and sent by recorded post. Check the spelling of your name as soon as yours arrives.

    The photograph is updated every ten years. We will write to remind you when a new one is due.
  rules:
    - question: Can I get Settled Islander status?
      conditions:
        lived: ["Have you lived in the Sarnavel Islands for at least 7 years?", "you have lived in the islands for at least 7 years"]
        test: ["Have you passed the community knowledge test?", "have passed the community knowledge test"]
        married: ["Are you married to a Sarnavel citizen?", "you are married to a Sarnavel citizen"]
        lasted: ["Has your marriage lasted at least 3 years?", "the marriage has lasted at least 3 years"]
        prison: ["Have you served a prison sentence of more than 12 months?", "have served a prison sentence of more than 12 months"]
        tax: ["Do you owe island tax?", "owe island tax"]
        plan: ["Do you have an agreed repayment plan for your island tax?", "you have an agreed repayment plan"]
      formula: ((lived and test) or (married and lasted)) and not prison and (not tax or plan)
    - question: Does my daughter need to register with the Population Office?
      conditions:
        long: ["Is your daughter staying in the islands for more than 90 days?", "you are staying for more than 90 days"]
        work: ["Is your daughter taking paid work in the islands?", "taking paid work"]
        citizen: ["Is your daughter a Sarnavel citizen?", "Sarnavel citizens and children"]
        child: ["Is your daughter under 16?", "children under 16"]
      formula: (long or work) and not citizen and not child

- policy: |
    # Rules of the Pellow Reach Sailing Club

    ## 1. Name and objects

    1.1 The Club exists to encourage dinghy sailing on the Reach and good fellowship among those who take part in it.

    1.2 The Club burgee is a white heron on a green field. Burgees and ties are sold at the bar.

    ## 2. Subscriptions

    2.1 Subscriptions are fixed at the Annual General Meeting and fall due on 1 March. The Treasurer shall send a reminder in February.

    2.2 Income shall be applied solely to the upkeep of the premises, the boats and the training programme.

    ## 3. Club boats

    3.1 A member may take out a Club boat provided that the member holds a Helm Certificate or is accompanied by an instructor, and that the safety launch is on the water.

    3.2 Boats shall be signed out in the log, and hosed down and covered on return.

    ## 4. Work parties

    4.1 Every member who keeps a boat in the Club yard shall attend the spring work party, save for members aged 75 or over, those who hold a medical note, and those who have paid the maintenance levy.

    4.2 Tools and paint are supplied by the Club. Soup is served at one o'clock.

    ## 5. General meetings

    5.1 The Annual General Meeting shall be held in November. Notice shall be posted in the clubhouse 21 days beforehand.

    5.2 A member is entitled to vote at a general meeting who is aged 18 or over, has belonged to the Club for at least 6 months and has paid the current subscription. Social members have no vote.

    5.3 Minutes shall be taken by the Secretary and filed in the chart room.

    ## 6. Safety and discipline

    6.1 No Club boat shall be taken out while the red flag is flying.

    6.2 A member under suspension may neither vote nor take out a Club boat.

    6.3 The first aid box is kept in the starter's hut. The tide table is displayed beside the slipway.

    ## 7. Dissolution

    7.1 On the winding up of the Club, any surplus shall pass to a charity that teaches young people to sail.
  rules:
    - question: Can I take out one of the club's boats?
      conditions:
        certificate: ["Do you hold a Helm Certificate?", "the member holds a Helm Certificate"]
        instructor: ["Will you be accompanied by an instructor?", "is accompanied by an instructor"]
        launch: ["Is the safety launch on the water?", "the safety launch is on the water"]
        flag: ["Is the red flag flying?", "while the red flag is flying"]
        suspended: ["Are you under suspension from the club?", "A member under suspension"]
      formula: (certificate or instructor) and launch and not flag and not suspended
    - question: Do I have to turn up to the spring work party?
      conditions:
        yard: ["Do you keep a boat in the club yard?", "keeps a boat in the Club yard"]
        age: ["Are you aged 75 or over?", "members aged 75 or over"]
        medical: ["Do you hold a medical note?", "those who hold a medical note"]
        levy: ["Have you paid the maintenance levy?", "those who have paid the maintenance levy"]
      formula: yard and not age and not medical and not levy
    - question: I'm a member. Can I vote at the AGM?
      conditions:
        adult: ["Are you aged 18 or over?", "is aged 18 or over"]
        tenure: ["Have you belonged to the club for at least 6 months?", "has belonged to the Club for at least 6 months"]
        paid: ["Have you paid the current subscription?", "has paid the current subscription"]
        social: ["Are you a social member?", "Social members have no vote"]
        suspended: ["Are you under suspension from the club?", "A member under suspension"]
      formula: adult and tenure and paid and not social and not suspended

- policy: |
    # University of Marrabrook: exams and results

    ## The exam period

    Exams are held over three weeks in June and November. Your personal timetable appears in the student portal a month before the first paper.

    Most papers are sat in the Sports Hall. Allow extra time for the campus shuttle, which fills up quickly in the mornings.

    ## On the day

    You must bring your student card and place it on the desk. You may also bring:

    * pens and pencils in a clear bag
    * a bottle of water
    * a light jumper

    Reading time is ten minutes. Supervisors will announce when there is half an hour to go.

    ## Deferred exams

    Deferral is available to students who are:

    * too ill to sit on the day
    * attending the funeral of a family member
    * deployed as an emergency services volunteer

    An exam cannot be deferred once you have started it, or if you have deferred the same exam before.

    You must lodge the online form with supporting documents. The faculty office replies to your university email address.

    ## Supplementary exams

    You can sit a supplementary exam in a failed unit if you received a near-pass mark and submitted every assignment in the unit. You must also either be in your final year or have passed all your other units this semester.

    Supplementary papers are held in late July and early February. They follow the same format as the original paper.

    ## Results

    Results are released at 9am on the date shown in the academic calendar. Staff do not give marks over the phone.

    In this policy, a near-pass mark is a final mark between 45 and 49.

    Marked scripts are kept for one year. Your unit coordinator can arrange a time to go through yours with you.

    ## Academic integrity

    All first-year students are offered a short online module on referencing. The library runs drop-in sessions too.

    No supplementary exam is granted in a unit in which you were found guilty of academic misconduct.

    ## Support

    Counselling and study advice are free. The Student Guild serves breakfast on the lawn throughout the exam period.
  rules:
    - question: Can I defer my exam?
      conditions:
        ill: ["Are you too ill to sit the exam on the day?", "too ill to sit on the day"]
        funeral: ["Are you attending the funeral of a family member?", "attending the funeral of a family member"]
        deployed: ["Are you deployed as an emergency services volunteer?", "deployed as an emergency services volunteer"]
        started: ["Have you started the exam?", "once you have started it"]
        before: ["Have you deferred the same exam before?", "you have deferred the same exam before"]
      formula: (ill or funeral or deployed) and not started and not before
    - question: I failed a unit. Can I get a supplementary exam?
      conditions:
        near: ["Was your final mark in the unit between 45 and 49?", "you received a near-pass mark"]
        submitted: ["Did you submit every assignment in the unit?", "submitted every assignment in the unit"]
        final: ["Are you in your final year?", "be in your final year"]
        passed: ["Have you passed all your other units this semester?", "have passed all your other units this semester"]
        misconduct: ["Were you found guilty of academic misconduct in the unit?", "you were found guilty of academic misconduct"]
      formula: near and submitted and (final or passed) and not misconduct
      context: ["a near-pass mark is a final mark between 45 and 49"]

- policy: |
    # Township of Harrowfen By-law 41: Keeping of Animals

    ## Part 1. General

    1. This by-law may be cited as the Animal Keeping By-law. It replaces all earlier by-laws of the Township on the same subject.

    2. Headings are included for convenience only. Measurements are metric, and words in the singular include the plural.

    ## Part 2. Dogs

    3. The owner of a dog shall obtain a licence if the dog is over 4 months old and has been kept in the Township for more than 30 days.

    4. The Clerk shall issue a numbered tag with each licence. A lost tag may be replaced for five dollars.

    5. Licence revenue shall be used to maintain the pound and the off-leash area at Millrace Park.

    ## Part 3. Backyard hens

    6. A person may keep hens on a residential lot only where:

    - (a) the lot is at least 500 square metres;
    - (b) the coop is at least 3 metres from every lot line; and
    - (c) the person owns the lot or has the owner's written consent.

    7. Despite section 6, no person shall keep hens on a lot that lies within a wellhead protection area.

    8. The Township publishes a leaflet on feed storage, winter care and discouraging raccoons, available at the municipal office.

    ## Part 4. The pound

    9. The poundkeeper shall provide every impounded animal with food, water and shelter, and shall record the date and place at which it was found.

    10. The pound is open to the public on weekdays from noon until five. Photographs of found animals are posted on the Township website.

    ## Part 5. Exemptions

    11. Section 3 does not apply to a certified service dog, or to a dog being fostered for a registered shelter.

    12. Nor does it apply to a dog that herds livestock, unless that dog has been declared dangerous.

    ## Part 6. Administration

    13. Officers appointed by Council shall carry identification and produce it on request.

    14. Should a court find any section invalid, the remainder continues in force. Council shall review this by-law every five years.
  rules:
    - question: Do I need a licence for my dog?
      conditions:
        age: ["Is your dog over 4 months old?", "the dog is over 4 months old"]
        kept: ["Has your dog been kept in the Township for more than 30 days?", "has been kept in the Township for more than 30 days"]
        service: ["Is your dog a certified service dog?", "a certified service dog"]
        fostered: ["Is your dog being fostered for a registered shelter?", "a dog being fostered for a registered shelter"]
        herds: ["Does your dog herd livestock?", "a dog that herds livestock"]
        dangerous: ["Has your dog been declared dangerous?", "that dog has been declared dangerous"]
      formula: age and kept and not service and not fostered and (not herds or dangerous)
    - question: Am I allowed to have a few chickens in my yard?
      conditions:
        size: ["Is your lot at least 500 square metres?", "the lot is at least 500 square metres"]
        setback: ["Will the coop be at least 3 metres from every lot line?", "the coop is at least 3 metres from every lot line"]
        owner: ["Do you own the lot?", "the person owns the lot"]
        consent: ["Do you have the lot owner's written consent to keep hens?", "has the owner's written consent"]
        wellhead: ["Does your lot lie within a wellhead protection area?", "a lot that lies within a wellhead protection area"]
      formula: size and setback and (owner or consent) and not wellhead

- policy: |
    # Brackenholt Mutual: contents insurance questions

    ## Who are we?

    Brackenholt Mutual is owned by its policyholders. We have no shareholders, so any surplus goes into reserves or towards keeping premiums steady.

    Our claims staff all work from one office, and you will normally speak to the same person throughout.

    Every policyholder is invited to our annual meeting, which is held in September.

    ## What about bicycles?

    We cover the theft of a bicycle that was inside a locked building or was secured to a fixed object. A bicycle worth more than £1,000 is covered only if it is listed on your schedule.

    It is worth photographing the frame number now. Police recover many bikes that they can never match to an owner.

    ## What if my freezer fails?

    Spoiled food is covered where the freezer broke down or there was a power cut, so long as the freezer is less than 10 years old. We do not pay if your supplier disconnected you for unpaid bills.

    A full freezer stays cold for about two days with the door shut. Do not refreeze anything that has thawed.

    ## How do I claim?

    Ring us or use the online form. You must give us a list of what was lost, with rough dates of purchase.

    We may repair an item, replace it or pay cash. The excess of £100 is taken off the settlement.

    ## Can you cancel my policy?

    We can cancel your policy if you gave false information when you applied, or if a premium is more than 30 days overdue and we have sent you a written reminder.

    Any unused premium is returned to your bank account within ten working days.

    ## What is never covered?

    We do not cover theft of any kind by someone who lives with you. Bicycles used for paid delivery work are not insured at all.

    Food spoilage is excluded if your home had been unoccupied for more than 60 days in a row.

    ## What happens at renewal?

    We write three weeks before your renewal date, showing last year's price next to the new one.

    That is a good moment to walk round your home and add up what you own. Most people forget carpets, curtains and the contents of the loft.
  rules:
    - question: Someone nicked my bike. Is it covered?
      conditions:
        inside: ["Was your bicycle inside a locked building?", "was inside a locked building"]
        secured: ["Was your bicycle secured to a fixed object?", "was secured to a fixed object"]
        valuable: ["Is your bicycle worth more than £1,000?", "A bicycle worth more than £1,000"]
        listed: ["Is your bicycle listed on your insurance schedule?", "it is listed on your schedule"]
        housemate: ["Was your bicycle stolen by someone who lives with you?", "theft of any kind by someone who lives with you"]
        delivery: ["Is your bicycle used for paid delivery work?", "Bicycles used for paid delivery work"]
      formula: (inside or secured) and (not valuable or listed) and not housemate and not delivery
    - question: Can I claim for the food that spoiled in my freezer?
      conditions:
        broke: ["Did your freezer break down?", "the freezer broke down"]
        power: ["Was there a power cut?", "there was a power cut"]
        age: ["Is your freezer less than 10 years old?", "the freezer is less than 10 years old"]
        disconnected: ["Did your supplier disconnect you for unpaid bills?", "your supplier disconnected you for unpaid bills"]
        unoccupied: ["Had your home been unoccupied for more than 60 days in a row?", "your home had been unoccupied for more than 60 days in a row"]
      formula: (broke or power) and age and not disconnected and not unoccupied
    - question: Can my insurer cancel my policy?
      conditions:
        untrue: ["Did you give false information when you applied?", "you gave false information when you applied"]
        overdue: ["Is a premium more than 30 days overdue?", "a premium is more than 30 days overdue"]
        reminded: ["Has your insurer sent you a written reminder about the premium?", "we have sent you a written reminder"]
      formula: untrue or (overdue and reminded)

- policy: |
    # Getting around Tamarind Bay

    ## The network

    Bay Transit runs fourteen bus routes and two harbour ferries. Services start at 5.30am on weekdays and an hour later at weekends.

    Live arrival times are shown at main stops and in the journey planner. Printed timetables are available from libraries.

    ## Tideway Pass

    The Tideway Pass gives free off-peak travel. It is for people who live in the Tamarind Bay district and who:

    * are aged 66 or over
    * are registered blind
    * have been refused a driver licence on medical grounds

    Hold the pass flat against the reader until you hear a beep. It works on both buses and ferries.

    You must supply a passport-style photo with your application. The pass is posted within ten working days.

    ## Clean Centre charge

    Driving a diesel vehicle into the town centre costs $8 a day. Cameras at the four entry points read number plates.

    Your vehicle is exempt from the charge if it:

    * was first registered in 2019 or later
    * is more than 40 years old, provided it is not used commercially
    * is a taxi that is fitted with a wheelchair ramp

    Payment can be made online or at any service station. The money raised goes towards electric buses.

    ## Park and ride

    There are 600 spaces at the showgrounds, with a shuttle every twelve minutes. The gates are locked at midnight.

    Covered cycle racks and a water fountain are next to the shelter. More charging points are planned for next year.

    ## Combining concessions

    You cannot hold a Tideway Pass while you receive council taxi vouchers, unless you need the taxis to get to dialysis.

    Our travel advisers can talk through your regular journeys and work out which ticket is the best value.

    ## Have your say

    The passenger forum meets quarterly in the ferry terminal. Agendas and minutes are published on our website.

    To report a damaged shelter, text us the five-digit number printed on the stop.
  rules:
    - question: Can my mother get a Tideway Pass?
      conditions:
        resident: ["Does your mother live in the Tamarind Bay district?", "live in the Tamarind Bay district"]
        age: ["Is your mother aged 66 or over?", "are aged 66 or over"]
        blind: ["Is your mother registered blind?", "are registered blind"]
        refused: ["Has your mother been refused a driver licence on medical grounds?", "have been refused a driver licence on medical grounds"]
        vouchers: ["Does your mother receive council taxi vouchers?", "you receive council taxi vouchers"]
        dialysis: ["Does your mother need taxis to get to dialysis?", "you need the taxis to get to dialysis"]
      formula: resident and (age or blind or refused) and (not vouchers or dialysis)
    - question: Is my diesel exempt from the Clean Centre charge?
      conditions:
        modern: ["Was your vehicle first registered in 2019 or later?", "was first registered in 2019 or later"]
        vintage: ["Is your vehicle more than 40 years old?", "is more than 40 years old"]
        commercial: ["Is your vehicle used commercially?", "provided it is not used commercially"]
        taxi: ["Is your vehicle a taxi?", "is a taxi"]
        ramp: ["Is your vehicle fitted with a wheelchair ramp?", "is fitted with a wheelchair ramp"]
      formula: modern or (vintage and not commercial) or (taxi and ramp)

- policy: |
    # Scams and savings at Cobbleworth Building Society

    ## Spotting a scam

    Criminals often pretend to be a bank, a delivery firm or a relative with a new phone. They rely on making you feel rushed.

    Take five minutes before you pay. Hang up, find the organisation's number for yourself and ring it back.

    Our branches run free fraud awareness mornings on the first Wednesday of each month.

    ## Our Safe Transfer Pledge

    Under the Pledge we reimburse you if you were tricked into sending money, the payment came from a personal account, and it went to an account in the UK.

    Reimbursement is capped at £60,000. We also try to recover the money from the receiving bank.

    ## Reporting it

    Call the number on the back of your card at any hour. You must give us copies of any messages you received.

    An investigator will phone within two working days. Being scammed is upsetting, and we can put you in touch with a support charity.

    ## When the Pledge does not apply

    We will not reimburse you if:

    - the payment was for gambling
    - you ignored a scam warning from us

    ## Customers who need extra care

    Ignoring a warning will not count against you if you had an illness that affected your judgement at the time of the payment.

    Every branch has a quiet room, and you are welcome to bring a friend to any appointment.

    ## Taking money from a Steadfast Bond

    Fraudsters sometimes urge people to cash in their savings, so our cashiers may ask what a withdrawal is for. Please do not be offended.

    You lose 90 days' interest if you withdraw before the bond matures. We do not take this penalty if you opened the bond within the last 14 days, have been diagnosed with a terminal illness, or are using the money to pay care home fees.

    Withdrawals are paid to your nominated account by the next working day. Your annual statement is sent in May.

    ## If you disagree with us

    Ask for a review and a senior colleague will look at the case afresh. Reviews are free and usually take three weeks.

    We publish the number of complaints we receive, and what we changed as a result, twice a year.
  rules:
    - question: Can I get my money back under the Safe Transfer Pledge?
      conditions:
        tricked: ["Were you tricked into sending money?", "you were tricked into sending money"]
        personal: ["Did the payment come from a personal account?", "the payment came from a personal account"]
        domestic: ["Did the payment go to an account in the UK?", "it went to an account in the UK"]
        gambling: ["Was the payment for gambling?", "the payment was for gambling"]
        ignored: ["Did you ignore a scam warning from the building society?", "you ignored a scam warning from us"]
        illness: ["Did you have an illness that affected your judgement at the time of the payment?", "you had an illness that affected your judgement at the time of the payment"]
      formula: tricked and personal and domestic and not gambling and (not ignored or illness)
    - question: Will I lose interest if I take money out of my Steadfast Bond?
      conditions:
        early: ["Are you withdrawing before the bond matures?", "you withdraw before the bond matures"]
        fresh: ["Did you open the bond within the last 14 days?", "you opened the bond within the last 14 days"]
        terminal: ["Have you been diagnosed with a terminal illness?", "have been diagnosed with a terminal illness"]
        care: ["Are you using the money to pay care home fees?", "are using the money to pay care home fees"]
      formula: early and not (fresh or terminal or care)

- policy: |
    # Larkspur Ridge University: housing and parking

    ## Life on campus

    Our nine residence halls are home to about 3,000 students. Each has a kitchen, a laundry room and a live-in adviser on every floor.

    Rooms come with a bed, desk and dresser. Mattresses are extra-long, so check the size before you buy sheets.

    ## Residency requirement

    First-year students who are enrolled full time are required to live in a residence hall.

    Room assignments are emailed in July. You must return the roommate questionnaire and a $200 deposit by June 1.

    ## Staying over winter break

    You may stay in your hall over winter break if you are registered for spring classes and at least one of these describes you:

    1. You are an international student.
    2. You have a campus job during the break.
    3. Your home is more than 500 miles away.

    Students on disciplinary probation may not stay, whatever their circumstances.

    Dining halls close for the break, but a grocery shuttle runs on Tuesdays and Saturdays.

    ## Bringing a car

    Student parking decals are sold to those who have completed at least 30 credits or who commute from off campus. We will not sell a decal to anyone with an unpaid campus citation.

    Decals cost $140 a semester and go on the lower left corner of the windshield. Snow routes are marked in blue.

    ## Releases

    The residency requirement does not apply if you are 21 or older, are married, or live with a parent whose home is within 30 miles of campus.

    The Off-Campus Living Office keeps a list of apartments and will read through a lease with you for free.

    ## Moving in

    Volunteers in orange shirts will meet you at the curb with carts. Pick up your key at the front desk.

    Mail and packages go to the lockers in the Student Union. You will get a text with a pickup code.

    For leaks, broken blinds or heating problems, submit a work order online. Most are handled within two days.
  rules:
    - question: Do I have to live in the dorms?
      conditions:
        first: ["Are you a first-year student?", "First-year students"]
        fulltime: ["Are you enrolled full time?", "are enrolled full time"]
        age: ["Are you 21 or older?", "you are 21 or older"]
        married: ["Are you married?", "are married"]
        parent: ["Do you live with a parent?", "live with a parent"]
        near: ["Is your parent's home within 30 miles of campus?", "whose home is within 30 miles of campus"]
      formula: first and fulltime and not (age or married or (parent and near))
    - question: Can I stay in my hall over winter break?
      conditions:
        spring: ["Are you registered for spring classes?", "you are registered for spring classes"]
        international: ["Are you an international student?", "You are an international student"]
        job: ["Do you have a campus job during winter break?", "You have a campus job during the break"]
        far: ["Is your home more than 500 miles from campus?", "Your home is more than 500 miles away"]
        probation: ["Are you on disciplinary probation?", "Students on disciplinary probation"]
      formula: spring and (international or job or far) and not probation
    - question: Can I buy a student parking decal?
      conditions:
        credits: ["Have you completed at least 30 credits?", "have completed at least 30 credits"]
        commuter: ["Do you commute from off campus?", "commute from off campus"]
        citation: ["Do you have an unpaid campus citation?", "anyone with an unpaid campus citation"]
      formula: (credits or commuter) and not citation

- policy: |
    # Skerrin Air ground staff handbook: disruption and special requests

    ## At the desk

    Passengers cope far better with bad news than with no news. Make an announcement every twenty minutes, even when nothing has changed.

    Wear your name badge where it can be seen, and keep one position open for families and people who need assistance.

    ## Hotel rooms

    Offer a hotel room when the passenger's flight has been cancelled or they have missed a Skerrin connection, and the next available flight leaves on a later day.

    Book through the disruption portal, never on a personal card. Print two copies of the voucher, one of them for the coach driver.

    Our usual hotels serve dinner until ten. Ring ahead when a large group is on its way.

    ## Pets in the cabin

    An animal may travel in the cabin when:

    - it is a cat or a dog
    - it weighs no more than 8 kg with its carrier
    - it has a current rabies vaccination

    Trained assistance dogs are accepted in the cabin without meeting any of those requirements.

    Attach a green tag to the carrier or harness and tell the senior cabin crew member before boarding begins.

    ## Expectant mothers

    Ask for a fit-to-fly letter if the passenger is more than 28 weeks pregnant or is expecting more than one baby.

    Raise the subject discreetly and away from the queue. Offer an aisle seat and early boarding.

    ## Controlling costs

    Do not provide a hotel to a passenger who lives within 40 km of the airport, unless they use a wheelchair.

    A passenger who has taken a refund of their ticket gets no hotel in any circumstances.

    Finance reconciles vouchers every Monday. Keep spoiled ones in the red folder rather than throwing them away.

    ## End of shift

    Staff must complete the station log before leaving, noting flight numbers, times and any promises made to passengers.

    After a difficult day, take ten minutes with your supervisor. The confidential staff helpline is open around the clock.
  rules:
    - question: Can I put this passenger up in a hotel?
      conditions:
        cancelled: ["Has the passenger's flight been cancelled?", "the passenger's flight has been cancelled"]
        missed: ["Has the passenger missed a Skerrin connection?", "they have missed a Skerrin connection"]
        overnight: ["Does the next available flight leave on a later day?", "the next available flight leaves on a later day"]
        local: ["Does the passenger live within 40 km of the airport?", "a passenger who lives within 40 km of the airport"]
        wheelchair: ["Does the passenger use a wheelchair?", "they use a wheelchair"]
        refund: ["Has the passenger taken a refund of their ticket?", "A passenger who has taken a refund of their ticket"]
      formula: (cancelled or missed) and overnight and (not local or wheelchair) and not refund
    - question: Can my animal fly in the cabin with me?
      conditions:
        species: ["Is your animal a cat or a dog?", "it is a cat or a dog"]
        light: ["Does your animal weigh 8 kg or less with its carrier?", "it weighs no more than 8 kg with its carrier"]
        rabies: ["Does your animal have a current rabies vaccination?", "it has a current rabies vaccination"]
        assistance: ["Is your animal a trained assistance dog?", "Trained assistance dogs are accepted in the cabin"]
      formula: (species and light and rabies) or assistance
    - question: My wife is pregnant. Does she need a fit-to-fly letter?
      conditions:
        weeks: ["Is your wife more than 28 weeks pregnant?", "the passenger is more than 28 weeks pregnant"]
        multiple: ["Is your wife expecting more than one baby?", "is expecting more than one baby"]
      formula: weeks or multiple

- policy: |
    # News from the Thistlecroft Allotment Society

    ## Hello, growers!

    What a soggy spring it's been. Thank you to everyone who helped dig out the ditch, and to whoever left the flapjacks in the hut.

    The gate code changes on the first of May. Look out for the new one in your email.

    ## Fancy a second plot?

    A few have come free down by the railway. You can take on a second plot if you've held your first for at least 2 years and it passed the last inspection. You'll also need to live in the parish or work here.

    Pop your name in the blue book by Friday. The rent is £34, and you must sign a fresh tenancy card.

    ## Bonfires

    Yes, you can have a bonfire, but only between October and March, only after 4pm, and only if you're burning nothing but garden waste. No fires at all on plots next to the beehives, please.

    Do check the heap for hedgehogs first. Cold ash is lovely dug in around fruit bushes.

    ## Plot inspections

    The committee walks round in June and September with a clipboard. It's less frightening than it sounds, and we're glad to stop for a chat.

    You'll lose your plot if less than half of it is cultivated and you've already had a written warning about that. Subletting will cost you the plot too, with no warning needed.

    ## The trading hut

    Seed potatoes, canes and netting are all in stock. We're open on Sunday mornings, and the card reader is finally working.

    Manure arrives on the 14th. Bring your own barrow, as ours has a puncture again.

    ## A word from the committee

    Life happens. We never take a plot away for poor cultivation if you've been seriously ill this season or are in your first year with us.

    One more thing on second plots: anyone who owes us rent can't have one. Committee members can't either, unless the waiting list is empty.

    ## Dates for the diary

    The summer show is on the second Saturday in August, with a new class for the ugliest carrot.

    Our seed swap follows in October. Bring envelopes, a pencil and a mug for tea.
  rules:
    - question: Can I take on a second allotment?
      conditions:
        held: ["Have you held your first plot for at least 2 years?", "you've held your first for at least 2 years"]
        passed: ["Did your plot pass the last inspection?", "it passed the last inspection"]
        lives: ["Do you live in the parish?", "live in the parish"]
        works: ["Do you work in the parish?", "or work here"]
        owes: ["Do you owe the allotment society rent?", "anyone who owes us rent"]
        committee: ["Are you a committee member?", "Committee members can't either"]
        empty: ["Is the waiting list for plots empty?", "the waiting list is empty"]
      formula: held and passed and (lives or works) and not owes and (not committee or empty)
    - question: Is it OK to light a bonfire on my plot?
      conditions:
        season: ["Will the bonfire be between October and March?", "only between October and March"]
        evening: ["Will the bonfire be after 4pm?", "only after 4pm"]
        waste: ["Will you be burning only garden waste?", "you're burning nothing but garden waste"]
        hives: ["Is your plot next to the beehives?", "plots next to the beehives"]
      formula: season and evening and waste and not hives
    - question: Will I lose my plot?
      conditions:
        neglected: ["Is less than half of your plot cultivated?", "less than half of it is cultivated"]
        warned: ["Have you already had a written warning about poor cultivation?", "you've already had a written warning about that"]
        sublet: ["Have you sublet your plot?", "Subletting will cost you the plot"]
        ill: ["Have you been seriously ill this season?", "you've been seriously ill this season"]
        newcomer: ["Are you in your first year with the allotment society?", "are in your first year with us"]
      formula: (neglected and warned and not ill and not newcomer) or sublet
