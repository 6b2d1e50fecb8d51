# Model-written and model-labelled. The policies are invented.

- policy: |
    # Kinship Settling-in Leave and Pay

    ## Overview

    When a relative's child comes to live with you, you may be able to take time off work to help them settle. Leave and pay have different rules, so check both.

    Your holiday continues to build up while you are away, and you return to the same job.

    ## What you'll get

    Leave lasts for up to 8 weeks. It can be taken in one block or in two separate blocks.

    The weekly rate of pay is £192. Tax is taken off in the usual way.

    ## Who can take the leave

    You can take Settling-in Leave if all of the following apply:

    * you are an employee
    * the child is under 16
    * the child is expected to live with you for at least 6 months

    It does not matter how long you have been in your job.

    ## Who can get the pay

    You do not have to be on leave to be paid. You can get Settling-in Pay if a relative's child has moved in with you in the last 12 months and you have worked for your employer for at least 26 weeks. You must also earn at least £130 a week.

    The money comes from your employer on your normal payday.

    ## How to claim

    You must give your employer form KS1 at least 14 days before you want to start. They may ask to see a letter from the child's school or social worker.

    Your employer has 7 days to confirm the dates in writing.

    You can change your dates once by sending a new form.

    ## Exceptions

    You cannot take the leave if your partner has already taken it for the same child.

    You cannot get the pay if you receive a fostering allowance, unless that allowance is for a different child.

    ## If you disagree with a decision

    Talk to your employer first. Most problems turn out to be payroll mistakes.

    If that does not work, contact the Workplace Disputes Line within 3 months. Calls are free.
  rules:
    - question: Can I take Kinship Settling-in Leave to look after my niece?
      conditions:
        employee: ["Are you an employee?", "you are an employee"]
        young: ["Is the child under 16?", "the child is under 16"]
        staying: ["Is the child expected to live with you for at least 6 months?", "expected to live with you for at least 6 months"]
        partner: ["Has your partner already taken Settling-in Leave for the same child?", "your partner has already taken it for the same child"]
      formula: employee and young and staying and not partner
    - question: Am I eligible for Settling-in Pay?
      conditions:
        moved: ["Has a relative's child moved in with you in the last 12 months?", "a relative's child has moved in with you in the last 12 months"]
        service: ["Have you worked for your employer for at least 26 weeks?", "worked for your employer for at least 26 weeks"]
        earnings: ["Do you earn at least £130 a week?", "earn at least £130 a week"]
        fostering: ["Do you receive a fostering allowance?", "you receive a fostering allowance"]
        different: ["Is your fostering allowance for a different child from the one you are claiming for?", "that allowance is for a different child"]
      formula: moved and service and earnings and (not fostering or different)

- policy: |
    # Staff handbook, chapter 9: Travel and meals

    ## Our approach

    Nobody at Quillmere Engineering should be out of pocket for doing their job. Please spend the company's money as carefully as you would your own.

    Finance reviews the rates in this chapter every April.

    ## Trains

    Book through the travel portal, which bills the company directly. Advance tickets are usually half the price of those bought on the day.

    Seat reservations are free, and the portal adds them automatically.

    ## Taxis

    We will refund a taxi fare for a business journey where:

    - you are carrying equipment weighing more than 15 kg
    - the journey starts after 10pm
    - there is no public transport on the route
    - you have a medical condition that makes public transport difficult

    Ask the driver for a printed receipt showing the date and both ends of the trip.

    ## Evening meals

    You can claim the evening meal allowance when you are working more than 30 miles from your usual office, provided that you either stay away overnight or get home after 9pm.

    The allowance is £27, or £34 in the capital. There is no need to tell us what you ordered.

    ## Making a claim

    Claims must be entered in the expenses app within 60 days. Choose the project code from the drop-down list, and attach a photograph of each receipt.

    Your line manager will be notified automatically. Claims signed off by the 15th are paid with that month's salary.

    Foreign currency is converted at the rate shown on your card statement.

    ## What we never pay for

    Taxis between your home and your usual office are not refunded, whatever the hour.

    There is no meal allowance for an evening on which a client or hotel provides dinner at no cost to you.

    Parking fines and speeding tickets are your own responsibility.

    ## Questions

    The expenses team sits on the second floor and runs a drop-in session on Wednesday mornings.
  rules:
    - question: Will the company pay me back for my cab?
      conditions:
        business: ["Is the taxi for a business journey?", "a taxi fare for a business journey"]
        heavy: ["Are you carrying equipment weighing more than 15 kg?", "carrying equipment weighing more than 15 kg"]
        late: ["Does the journey start after 10pm?", "the journey starts after 10pm"]
        transport: ["Is there public transport on the route?", "there is no public transport on the route"]
        medical: ["Do you have a medical condition that makes public transport difficult?", "a medical condition that makes public transport difficult"]
        commute: ["Is the journey between your home and your usual office?", "Taxis between your home and your usual office"]
      formula: business and (heavy or late or not transport or medical) and not commute
    - question: Can I claim the evening meal allowance?
      conditions:
        far: ["Are you working more than 30 miles from your usual office?", "working more than 30 miles from your usual office"]
        overnight: ["Are you staying away overnight?", "stay away overnight"]
        late: ["Will you get home after 9pm?", "get home after 9pm"]
        dinner: ["Is a client or hotel providing dinner at no cost to you?", "a client or hotel provides dinner at no cost to you"]
      formula: far and (overnight or late) and not dinner

- policy: |
    # City of Tarrow Falls Code, Chapter 22: Sidewalk Vending

    ## 22.1 Purpose

    (a) The Council finds that sidewalk vending adds to the life of the city and offers a first step into business ownership.

    (b) This chapter is administered by the Office of the City Clerk.

    ## 22.2 Permit required

    (a) A person who sells goods on a public sidewalk on more than 4 days in a calendar year shall hold a vending permit.

    (b) Permits are issued for twelve months and remain the property of the City.

    ## 22.3 Applications and fees

    (a) An application shall be made on the Clerk's form and must include two photographs of the cart or table.

    (b) The annual fee is $180, payable by check or card.

    (c) The Clerk shall waive the fee for an applicant who resides in the city and who:

    1. is an honorably discharged veteran;
    2. is 67 years of age or older; or
    3. has a household income below $28,000 a year.

    (d) The Clerk shall issue a written decision within 21 days.

    ## 22.4 Conduct

    (a) Vendors shall keep five feet of sidewalk clear for pedestrians and remove their litter at the close of each day.

    (b) Amplified sound is prohibited at all times.

    ## 22.5 Exemptions

    (a) Section 22.2 does not apply to a person who:

    1. is under 16 years of age;
    2. sells only newspapers or books; or
    3. sells only produce that the person has grown, provided that no motor vehicle is used as the stand.

    (b) Nothing in this chapter alters any duty to collect state sales tax.

    ## 22.6 Appeals

    (a) A person aggrieved by a decision of the Clerk may appeal to the Licensing Board within 30 days.

    (b) Hearings are open to the public, and an interpreter will be supplied on request.

    (c) The Board shall publish its decisions each quarter.
  rules:
    - question: Do I need a vending permit in Tarrow Falls?
      conditions:
        selling: ["Do you sell goods on a public sidewalk on more than 4 days in a calendar year?", "sells goods on a public sidewalk on more than 4 days in a calendar year"]
        child: ["Are you under 16?", "is under 16 years of age"]
        printed: ["Do you sell only newspapers or books?", "sells only newspapers or books"]
        produce: ["Do you sell only produce that you have grown?", "sells only produce that the person has grown"]
        vehicle: ["Do you use a motor vehicle as your stand?", "no motor vehicle is used as the stand"]
      formula: selling and not child and not printed and (not produce or vehicle)
    - question: Can my father get the vending permit fee waived?
      conditions:
        resident: ["Does your father reside in the City of Tarrow Falls?", "an applicant who resides in the city"]
        veteran: ["Is your father an honorably discharged veteran?", "is an honorably discharged veteran"]
        older: ["Is your father 67 or older?", "is 67 years of age or older"]
        income: ["Is your father's household income below $28,000 a year?", "has a household income below $28,000 a year"]
      formula: resident and (veteran or older or income)

- policy: |
    # Pallet and Crate Levy: guidance for businesses

    ## About the levy

    The levy pays for the collection and repair of wooden transport packaging. It replaced the voluntary scheme run by the haulage trade.

    The current rate is 38p for each pallet and 22p for each crate.

    ## Who must register

    You must register if your business makes or imports wooden pallets, supplies more than 5,000 of them a year and has an annual turnover above £400,000. Registered charities do not have to register.

    Registration is free and takes about 20 minutes online. We will post you a levy number within 10 working days.

    ## Returns

    Returns cover a calendar quarter. We send an email reminder when each one opens.

    You must keep delivery notes and stock records for 4 years. Scanned copies are fine.

    An accountant can file on your behalf once you add them to your account.

    ## Repairer's Credit

    You can claim Repairer's Credit if you:

    * repair at least 1,000 pallets a year
    * carry out the repairs in the United Kingdom
    * hold a waste handling permit

    You may also qualify if you run a sheltered workshop that repairs pallets. In that case none of the three requirements above applies.

    The credit is worth 15p a pallet and is paid once a year.

    ## Penalties

    We charge a £250 penalty when a return is more than 14 days late. We will not charge it if this is your first late return or if the delay was caused by a fault in our online service.

    Penalty notices are sent by post and explain how to pay.

    ## Credit restrictions

    Whichever way you qualify, Repairer's Credit is not available to a business that is in liquidation or that has levy debts outstanding.

    If we pay you too much credit, we will write to arrange repayment.

    ## Get help

    The levy helpline is open from 8am to 5pm on weekdays. Have your levy number ready.
  rules:
    - question: Does my business have to register for the Pallet and Crate Levy?
      conditions:
        maker: ["Does your business make or import wooden pallets?", "your business makes or imports wooden pallets"]
        volume: ["Does your business supply more than 5,000 wooden pallets a year?", "supplies more than 5,000 of them a year"]
        turnover: ["Is your annual turnover above £400,000?", "an annual turnover above £400,000"]
        charity: ["Is your business a registered charity?", "Registered charities"]
      formula: maker and volume and turnover and not charity
    - question: Can we claim Repairer's Credit?
      conditions:
        repairs: ["Do you repair at least 1,000 pallets a year?", "repair at least 1,000 pallets a year"]
        uk: ["Do you carry out pallet repairs in the United Kingdom?", "carry out the repairs in the United Kingdom"]
        permit: ["Do you hold a waste handling permit?", "hold a waste handling permit"]
        sheltered: ["Do you run a sheltered workshop that repairs pallets?", "you run a sheltered workshop that repairs pallets"]
        liquidation: ["Is your business in liquidation?", "a business that is in liquidation"]
        debts: ["Does your business have levy debts outstanding?", "has levy debts outstanding"]
      formula: ((repairs and uk and permit) or sheltered) and not liquidation and not debts
    - question: Will I be fined over my pallet levy return?
      conditions:
        late: ["Is your return more than 14 days late?", "a return is more than 14 days late"]
        first: ["Is this your first late return?", "this is your first late return"]
        fault: ["Was the delay caused by a fault in the online levy service?", "the delay was caused by a fault in our online service"]
      formula: late and not first and not fault

- policy: |
    # Learn With Us: tuition assistance FAQ

    ## What is the program?

    Learn With Us helps associates at Brindlewick Markets pay for college classes and trade certificates. More than 900 people have used it since launch.

    Classes can be online or in person, and you pick the schedule.

    ## Who is eligible?

    You are eligible for tuition assistance when each of these is true:

    - You have completed 6 months of employment.
    - You work full time, or you work part time and average at least 20 hours a week.
    - Your school is accredited.
    - Your course relates to your current job or leads to a degree.

    Seasonal associates are not eligible. Neither is anyone who has received a final written warning in the past 12 months.

    ## How much does it cover?

    We pay up to $4,200 per calendar year toward tuition, lab fees and required textbooks.

    Unused funds do not roll over. Your balance resets on January 1.

    Payments go straight to the school, so you will not see them on your pay stub.

    ## How do I sign up?

    Open the Benefits tab in the associate portal and select Education. You must upload the course description and the school's invoice.

    Expect an answer in about two weeks. A coach will then call to talk through your goals.

    ## What happens if I leave?

    You have to repay the assistance if you leave the company within 12 months of our last payment and we paid more than $1,000 in total. Repayment is waived if you are laid off, if you leave because of a disability, or if your spouse is relocated on military orders.

    Any balance can be spread over ten monthly installments with no interest.

    Credits you have earned stay on your transcript, of course.

    ## Where can I learn more?

    Information sessions run on the first Tuesday of each month, and recordings are posted the next day.

    Your store's people lead also has printed brochures in English and Spanish.
  rules:
    - question: Can I get help with my college fees from Brindlewick?
      conditions:
        service: ["Have you completed 6 months of employment?", "You have completed 6 months of employment"]
        fulltime: ["Do you work full time?", "You work full time"]
        hours: ["Do you average at least 20 hours of work a week?", "average at least 20 hours a week"]
        accredited: ["Is your school accredited?", "Your school is accredited"]
        related: ["Does your course relate to your current job?", "Your course relates to your current job"]
        degree: ["Does your course lead to a degree?", "leads to a degree"]
        seasonal: ["Are you a seasonal associate?", "Seasonal associates"]
        warning: ["Have you received a final written warning in the past 12 months?", "received a final written warning in the past 12 months"]
      formula: service and (fulltime or hours) and accredited and (related or degree) and not seasonal and not warning
    - question: Do I have to pay back my tuition assistance?
      conditions:
        leaving: ["Are you leaving the company within 12 months of its last tuition payment?", "you leave the company within 12 months of our last payment"]
        amount: ["Did the company pay more than $1,000 in total toward your tuition?", "we paid more than $1,000 in total"]
        layoff: ["Are you being laid off?", "you are laid off"]
        disability: ["Are you leaving because of a disability?", "you leave because of a disability"]
        military: ["Is your spouse being relocated on military orders?", "your spouse is relocated on military orders"]
      formula: leaving and amount and not (layoff or disability or military)

- policy: |
    # Your rights when shifts change

    ## Background

    The Predictable Rosters Code sets minimum standards for rostered work across the Territory. An award or enterprise agreement can give you more than the Code does.

    A roster may be displayed on a noticeboard, sent by text or shared through an app.

    ## Cancelled shifts

    You are entitled to a lost shift payment if you are paid by the hour and your employer cancels your shift with less than 48 hours' notice.

    The payment is half of what you would have earnt. It should appear as a separate line on your payslip.

    Superannuation is calculated on it in the ordinary way.

    ## Sunday work

    Your employer can require you to work on a Sunday only where your contract provides for Sunday work and you are aged 18 or over. Even then, they cannot require it if you have lodged a religious objection, or if you are the sole carer of a child under 12.

    Many workplaces fill Sundays with volunteers, and we encourage this.

    ## Keeping track

    Take a photo of each roster when it is published. Our free diary app can also record your start and finish times.

    Employers must keep copies of rosters for seven years.

    ## Special situations

    No lost shift payment is due where:

    * you asked for the cancellation
    * the workplace was closed by a bushfire, flood or cyclone
    * you were offered a replacement shift in the same week, unless it was at a site more than 25 km away

    Separate disaster assistance is sometimes announced after a major event. Watch our news page for details.

    ## Sorting out a problem

    Start by raising it with your manager or payroll officer. Our website has a template letter.

    You can ask the Rosters Commissioner for free mediation. Most matters settle in a single phone conference.

    Tell us when you ring if you would like an interpreter.
  rules:
    - question: My shift got called off. Am I owed a lost shift payment?
      conditions:
        hourly: ["Are you paid by the hour?", "you are paid by the hour"]
        notice: ["Did your employer cancel your shift with less than 48 hours' notice?", "cancels your shift with less than 48 hours' notice"]
        asked: ["Did you ask for the shift to be cancelled?", "you asked for the cancellation"]
        disaster: ["Was the workplace closed by a bushfire, flood or cyclone?", "the workplace was closed by a bushfire, flood or cyclone"]
        replacement: ["Were you offered a replacement shift in the same week?", "you were offered a replacement shift in the same week"]
        far: ["Was the replacement shift at a site more than 25 km away?", "it was at a site more than 25 km away"]
      formula: hourly and notice and not asked and not disaster and (not replacement or far)
    - question: Can my employer make me work Sundays?
      conditions:
        contract: ["Does your contract provide for Sunday work?", "your contract provides for Sunday work"]
        adult: ["Are you aged 18 or over?", "you are aged 18 or over"]
        objection: ["Have you lodged a religious objection to Sunday work?", "you have lodged a religious objection"]
        carer: ["Are you the sole carer of a child under 12?", "you are the sole carer of a child under 12"]
      formula: contract and adult and not objection and not carer

- policy: |
    # Contact centre manual: Trading Names Register

    ## Opening the call

    Greet the caller and ask whether they already have a case reference. Do not read out details from an existing record until they have passed the security check.

    Remind callers that we give general information and cannot recommend a particular business structure.

    ## Who has to register

    A caller must register a trading name if they trade under a name other than their own and their takings exceed €8,000 a year.

    Callers often confuse registration with a trade mark. Explain that an entry on the register gives no ownership of the name.

    ## Taking an application

    Search the register first and mention any close matches. Then enter the name exactly as the caller spells it, including punctuation.

    The fee is €45. You must pause the call recording before taking card details.

    Certificates go out by email the following working day.

    ## Same-day service

    Offer the same-day service only if the caller has a verified online account and the proposed name is free of restricted words (see the glossary). There must also be an urgent reason. We accept just two: a tender that closes within 3 days, or a bank that has refused to open an account without the certificate.

    Mark these cases with the red flag so that the back office sees them first.

    ## Exempt callers

    Farmers selling their own produce need not register. Nor need authors or performers who use the name only as a pen name or stage name.

    Log these calls under code 14, advice only.

    ## Glossary

    The restricted words are "bank", "university", "chartered" and "national".

    A case reference is two letters followed by six digits.

    ## Closing the call

    Summarise what was agreed and invite the caller to stay on the line for the survey. Complete your notes within two minutes.

    Pass complaints to the duty team leader.
  rules:
    - question: Do I have to register my trading name?
      conditions:
        name: ["Do you trade under a name other than your own?", "they trade under a name other than their own"]
        takings: ["Do your takings exceed €8,000 a year?", "their takings exceed €8,000 a year"]
        farmer: ["Are you a farmer selling your own produce?", "Farmers selling their own produce"]
        stage: ["Are you an author or performer using the name only as a pen name or stage name?", "authors or performers who use the name only as a pen name or stage name"]
      formula: name and takings and not farmer and not stage
    - question: Can I use the same-day service to register my business name?
      conditions:
        account: ["Do you have a verified online account?", "the caller has a verified online account"]
        restricted: ["Does your proposed name contain the word bank, university, chartered or national?", "the proposed name is free of restricted words"]
        tender: ["Do you need the registration for a tender that closes within 3 days?", "a tender that closes within 3 days"]
        bank: ["Has a bank refused to open an account for you without the trading name certificate?", "a bank that has refused to open an account without the certificate"]
      context: ["The restricted words are"]
      formula: account and not restricted and (tender or bank)

- policy: |
    # Big news from the People team!

    ## Hello, everyone

    Thanks to all 214 of you who filled in the spring survey. You asked for more time and more freedom, and we listened.

    You also asked for a better coffee machine. We're working on it.

    ## Take a Long Breather

    The Long Breather is six weeks off on full pay. It's yours if you're on a permanent contract and have clocked up five years with us. Been here before, left and come back? You also qualify if you're permanent and your spells add up to at least seven years.

    Sail somewhere, build a shed or just sleep. We'll switch off your email while you're gone.

    ## Work from somewhere sunny

    Our Roaming Month lets you do your usual job from abroad. Here's what it takes:

    * you've passed probation
    * you have the legal right to work in the country you're visiting
    * the time difference from head office is no more than 4 hours
    * your trip lasts 30 days or fewer

    Sorry, warehouse crew: if your job is based in the warehouse, Roaming isn't open to you.

    Flights and beds are on you, but IT will happily lend you a plug adaptor.

    ## Booking

    Pop your dates into the leave calendar and choose the right category. You must write a handover note before you go, and there's a template on the wiki.

    August fills up quickly, so an early chat with your team is a kindness.

    ## The boring bit

    You can't take a Long Breather if you've already had one in the last five years, or if you've handed in your notice.

    Pension contributions carry on as normal under both schemes.

    We'll look at how it's all going next summer and may tweak things then.

    ## Come and ask

    We'll be in the canteen on Friday lunchtime with answers and doughnuts.

    Can't make it? Leave a message in the People channel and we'll get back to you.
  rules:
    - question: Can I take the six-week paid sabbatical?
      conditions:
        permanent: ["Are you on a permanent contract?", "you're on a permanent contract"]
        five: ["Have you been with the company for at least five years in your current spell?", "have clocked up five years with us"]
        seven: ["Do your separate spells with the company add up to at least seven years?", "your spells add up to at least seven years"]
        recent: ["Have you had a Long Breather in the last five years?", "you've already had one in the last five years"]
        notice: ["Have you handed in your notice?", "you've handed in your notice"]
      formula: permanent and (five or seven) and not recent and not notice
    - question: Any chance I could do my job from another country for a bit?
      conditions:
        probation: ["Have you passed probation?", "you've passed probation"]
        legal: ["Do you have the legal right to work in the country you're visiting?", "you have the legal right to work in the country you're visiting"]
        zone: ["Is the time difference from head office 4 hours or less?", "the time difference from head office is no more than 4 hours"]
        short: ["Will your trip last 30 days or fewer?", "your trip lasts 30 days or fewer"]
        warehouse: ["Is your job based in the warehouse?", "your job is based in the warehouse"]
      formula: probation and legal and zone and short and not warehouse

- policy: |
    # State income tax: credits for working people

    ## Before you begin

    This bulletin describes two credits claimed on Schedule W. Each has its own requirements, and claiming one has no effect on the other.

    Both credits are refundable, which means that any amount left after your tax is paid comes back to you.

    ## Trade Tools Credit

    To claim this credit, you must have spent more than $300 on tools for your job during the tax year. Your adjusted gross income must also be within the limit for your filing status:

    | Filing status | Income limit |
    | --- | --- |
    | Joint return | under $96,000 |
    | Any other return | under $52,000 |

    The credit equals 25 percent of your spending, up to $500.

    ## Long Commute Credit

    You qualify for this credit if you live in a rural county, travel more than 40 miles each way to work, and made that trip on at least 100 days in the year. You do not qualify if your employer provides the vehicle.

    The credit is a flat $350. A county map appears at the back of the instruction booklet.

    ## How to file

    Complete Schedule W and carry the total to line 31 of your return. Most tax software does this for you.

    Do not mail receipts. You must keep them for three years in case we ask to see them.

    Free preparation help is offered at public libraries from February through April.

    ## Limitations

    The Trade Tools Credit is denied if your employer reimbursed you for the tools. It is also denied if someone else claims you as a dependent, except where you are a registered apprentice.

    Credit amounts are adjusted for inflation every second year.

    ## After you file

    Electronic returns are usually processed in three weeks. Paper returns can take up to ten.

    We will send a notice explaining any change we make. You have 60 days to protest it in writing.
  rules:
    - question: Can I claim the Trade Tools Credit?
      conditions:
        spent: ["Did you spend more than $300 on tools for your job during the tax year?", "spent more than $300 on tools for your job during the tax year"]
        joint: ["Are you filing a joint return?", "Joint return"]
        upper: ["Is your adjusted gross income under $96,000?", "under $96,000"]
        lower: ["Is your adjusted gross income under $52,000?", "under $52,000"]
        reimbursed: ["Did your employer reimburse you for the tools?", "your employer reimbursed you for the tools"]
        dependent: ["Does someone else claim you as a dependent?", "someone else claims you as a dependent"]
        apprentice: ["Are you a registered apprentice?", "you are a registered apprentice"]
      formula: spent and ((joint and upper) or lower) and not reimbursed and (not dependent or apprentice)
    - question: Does my wife qualify for the Long Commute Credit?
      conditions:
        rural: ["Does your wife live in a rural county?", "you live in a rural county"]
        distance: ["Does your wife travel more than 40 miles each way to work?", "travel more than 40 miles each way to work"]
        days: ["Did your wife make her trip to work on at least 100 days in the year?", "made that trip on at least 100 days in the year"]
        vehicle: ["Does your wife's employer provide the vehicle she commutes in?", "your employer provides the vehicle"]
      formula: rural and distance and days and not vehicle

- policy: |
    # Working as a chimney sweep: the Flue Practitioner Licence

    ## Why sweeps are licensed

    Poorly swept flues cause house fires and carbon monoxide poisoning. The Flue Safety Office keeps a public list so that householders can check who they are hiring.

    Each licence holder gets a photo card with a number on it.

    ## Getting a licence

    We will grant a licence if you are at least 18, have public liability insurance and can show your competence in one of these ways:

    * you hold the Level 2 Certificate in Flue Care
    * you have worked as a sweep for at least 4 years and have passed our practical assessment
    * you hold a sweep's licence from another country

    Colleges in most regions teach the certificate as an evening course.

    ## Applying

    Apply online or by post. You must include a passport photograph and proof of your address.

    The fee is £140 for 3 years. We aim to decide within 6 weeks.

    ## Reporting dangerous flues

    You must report a flue to us if you find that it is leaking fumes into a living space or is at risk of collapse. A report is not needed if the defect is repaired before you leave the property.

    Reports can be made through the sweeps' app. An inspector will then contact the householder directly.

    We publish anonymous figures on reported defects every autumn.

    ## Refusals

    We cannot license anyone who has an unspent conviction for burglary or fraud. We also cannot license you if we revoked a licence of yours in the last 2 years, unless that was only for unpaid fees.

    A refusal letter gives our reasons and explains how to appeal to the magistrates' court.

    ## Keeping your details up to date

    Tell us within 28 days when you move house or change your business name.

    Replacement cards cost £12 and arrive in about a week.

    We will send you a reminder 2 months before your licence runs out.
  rules:
    - question: Can I get a Flue Practitioner Licence?
      conditions:
        adult: ["Are you at least 18?", "you are at least 18"]
        insured: ["Do you have public liability insurance?", "have public liability insurance"]
        certificate: ["Do you hold the Level 2 Certificate in Flue Care?", "you hold the Level 2 Certificate in Flue Care"]
        experience: ["Have you worked as a sweep for at least 4 years?", "you have worked as a sweep for at least 4 years"]
        assessed: ["Have you passed the Flue Safety Office's practical assessment?", "have passed our practical assessment"]
        foreign: ["Do you hold a sweep's licence from another country?", "you hold a sweep's licence from another country"]
        conviction: ["Do you have an unspent conviction for burglary or fraud?", "an unspent conviction for burglary or fraud"]
        revoked: ["Has the Flue Safety Office revoked a licence of yours in the last 2 years?", "we revoked a licence of yours in the last 2 years"]
        fees: ["Was your licence revoked only for unpaid fees?", "that was only for unpaid fees"]
      formula: adult and insured and (certificate or (experience and assessed) or foreign) and not conviction and (not revoked or fees)
    - question: Do I have to tell the Flue Safety Office about a bad chimney I found on a job?
      conditions:
        fumes: ["Is the flue leaking fumes into a living space?", "it is leaking fumes into a living space"]
        collapse: ["Is the flue at risk of collapse?", "is at risk of collapse"]
        repaired: ["Was the defect repaired before you left the property?", "the defect is repaired before you leave the property"]
      formula: (fumes or collapse) and not repaired

- policy: |
    # Overnight Guest Levy: information for hosts

    ## What the levy is for

    Money raised by the levy maintains the footpaths, public toilets and beaches of the Skerrow Isles. The council publishes a spending report each June.

    The levy is £2 per room per night. Hosts collect it from guests and pass it to us.

    ## Exempt accommodation

    Your accommodation is exempt from the levy if any of the following is true:

    - it is a campsite with fewer than 10 pitches
    - it is a hostel run by a charity
    - it is a room in your own home and you let it for under 30 nights a year
    - it is used only to house seasonal workers

    We can supply a window sticker that explains the position to guests.

    ## Paying us

    Payments are due on the last day of January, April, July and October. Direct debit is the simplest method.

    You must show the levy as a separate item on the guest's bill.

    Hosts may keep 2% of what they collect to cover their costs.

    ## Booking System Grant

    We offer up to £600 towards software that adds the levy to bills automatically. The grant is open to hosts who have no more than 8 letting rooms, have been trading for at least a year and are up to date with their levy payments. Hosts who belong to a hotel chain cannot apply.

    Send us the supplier's quotation with form BG2. Decisions are made monthly.

    ## Paper returns

    Most hosts file online. You may file on paper instead if your premises have no broadband or you are aged 70 or over.

    Blank forms are kept at the harbour office and on the mobile library.

    ## Visits and advice

    Our officers visit a sample of properties each season. They carry identification and never ask for cash.

    The hosts' forum meets twice a year in the community hall, and newcomers are welcome.
  rules:
    - question: Is my accommodation exempt from the Overnight Guest Levy?
      conditions:
        campsite: ["Is your accommodation a campsite with fewer than 10 pitches?", "it is a campsite with fewer than 10 pitches"]
        hostel: ["Is your accommodation a hostel run by a charity?", "it is a hostel run by a charity"]
        home: ["Is your accommodation a room in your own home?", "it is a room in your own home"]
        nights: ["Do you let the room for under 30 nights a year?", "you let it for under 30 nights a year"]
        workers: ["Is your accommodation used only to house seasonal workers?", "it is used only to house seasonal workers"]
      formula: campsite or hostel or (home and nights) or workers
    - question: Can I get money from the council towards new billing software?
      conditions:
        rooms: ["Do you have 8 or fewer letting rooms?", "have no more than 8 letting rooms"]
        trading: ["Have you been trading for at least a year?", "have been trading for at least a year"]
        paid: ["Are you up to date with your levy payments?", "are up to date with their levy payments"]
        chain: ["Do you belong to a hotel chain?", "Hosts who belong to a hotel chain"]
      formula: rooms and trading and paid and not chain
    - question: Can I send in my levy return on paper?
      conditions:
        broadband: ["Do your premises have broadband?", "your premises have no broadband"]
        older: ["Are you aged 70 or over?", "you are aged 70 or over"]
      formula: not broadband or older

- policy: |
    # Sickness absence procedure

    ## 1. Introduction

    1.1 Ashlowe Care Homes wants staff to stay at home when they are unwell and to come back when they are ready. Our residents are especially vulnerable to infection.

    1.2 This procedure was agreed with the staff council and is reviewed every two years.

    ## 2. Telling us

    2.1 Please telephone the nurse in charge as early as you can so that cover can be arranged. Tell them how long you expect to be away.

    2.2 Your manager will keep in touch weekly during a longer absence.

    ## 3. Enhanced Sick Pay

    3.1 Enhanced Sick Pay is due to staff who have completed probation and are contracted for at least 16 hours a week.

    3.2 Staff who do not meet clause 3.1 also qualify if the absence results from an injury at work.

    3.3 It is paid at the full basic rate for eight weeks and at half that rate for a further eight.

    ## 4. Occupational health

    4.1 You are required to attend an occupational health assessment if:

    * you have been off for more than 4 weeks in a row
    * you have had 4 or more separate absences in the last 12 months
    * you are returning after a back injury

    4.2 Assessments take about 40 minutes and count as working time. You will see the report before your manager does.

    ## 5. Coming back

    5.1 On your first day your manager will have a short, informal conversation with you and update the absence record.

    5.2 Shorter shifts or lighter duties can often be arranged for a few weeks.

    ## 6. Exclusions

    6.1 Enhanced Sick Pay is not payable in any case to agency workers, or to anyone doing paid work elsewhere during the absence.

    6.2 Section 4 does not apply where your absence is related to pregnancy.

    ## 7. Support

    7.1 A confidential counselling line is open day and night. The number is on the back of your staff badge.

    7.2 Free flu jabs are offered in every home each October.
  rules:
    - question: Will I get Enhanced Sick Pay while I'm off?
      conditions:
        probation: ["Have you completed probation?", "staff who have completed probation"]
        hours: ["Are you contracted for at least 16 hours a week?", "are contracted for at least 16 hours a week"]
        injury: ["Does your absence result from an injury at work?", "the absence results from an injury at work"]
        agency: ["Are you an agency worker?", "agency workers"]
        elsewhere: ["Are you doing paid work elsewhere during your absence?", "doing paid work elsewhere during the absence"]
      formula: ((probation and hours) or injury) and not agency and not elsewhere
    - question: Do I have to go to an occupational health assessment?
      conditions:
        long: ["Have you been off sick for more than 4 weeks in a row?", "you have been off for more than 4 weeks in a row"]
        frequent: ["Have you had 4 or more separate sickness absences in the last 12 months?", "you have had 4 or more separate absences in the last 12 months"]
        back: ["Are you returning to work after a back injury?", "you are returning after a back injury"]
        pregnancy: ["Is your absence related to pregnancy?", "your absence is related to pregnancy"]
      formula: (long or frequent or back) and not pregnancy

- policy: |
    # Young people at work in Vessland Province

    ## A first job

    A part-time job can teach a teenager a great deal. The Youth Work Act is there to make sure that it does not come at the cost of their health or schooling.

    This page is written for parents and guardians. A shorter version for students is available from guidance counsellors.

    ## The Junior Work Card

    Your child can get a Junior Work Card if:

    1. they are at least 13 years old
    2. they attend school regularly or are registered for home schooling
    3. a parent or guardian consents to the job
    4. the job ends by 8 p.m. on school nights

    A card is never issued for a job on a construction site. Nor is one issued for a job in a kitchen, unless the child has completed the Safe Start course.

    ## Applying for a card

    The form has three parts, one each for you, your child and the employer. You must attach a copy of a birth certificate or passport.

    There is no charge. Cards are mailed within ten business days.

    ## Wages

    Young workers receive a pay statement each payday, like anyone else. Help your child to read the first one.

    Tips belong to the worker and do not count toward the minimum wage.

    ## Cash shortages

    An employer may deduct a till shortage from a young worker's wages only if the worker was the only person with access to the till, agreed to such deductions in writing, and was present when the cash was counted.

    Questions about a pay statement can go to any Labour Standards office.

    ## Staying safe

    Encourage your child to ask for a demonstration before using any new equipment.

    Staff should never resist a thief. Wages cannot be docked where a till shortage was caused by a robbery.

    Our inspectors make unannounced visits throughout the summer.

    Anyone can report a concern through our website without giving a name.
  rules:
    - question: Can my daughter get a Junior Work Card?
      conditions:
        age: ["Is your daughter at least 13 years old?", "they are at least 13 years old"]
        school: ["Does your daughter attend school regularly?", "they attend school regularly"]
        home: ["Is your daughter registered for home schooling?", "are registered for home schooling"]
        consent: ["Does a parent or guardian consent to your daughter's job?", "a parent or guardian consents to the job"]
        early: ["Does your daughter's job end by 8 p.m. on school nights?", "the job ends by 8 p.m. on school nights"]
        site: ["Is your daughter's job on a construction site?", "a job on a construction site"]
        kitchen: ["Is your daughter's job in a kitchen?", "a job in a kitchen"]
        course: ["Has your daughter completed the Safe Start course?", "the child has completed the Safe Start course"]
      formula: age and (school or home) and consent and early and not site and (not kitchen or course)
    - question: The register came up short. Can my teenage son's boss dock his pay for it?
      conditions:
        sole: ["Was your son the only person with access to the till?", "the worker was the only person with access to the till"]
        agreed: ["Did your son agree in writing to deductions for till shortages?", "agreed to such deductions in writing"]
        present: ["Was your son present when the cash was counted?", "was present when the cash was counted"]
        robbery: ["Was the shortage caused by a robbery?", "a till shortage was caused by a robbery"]
      formula: sole and agreed and present and not robbery

- policy: |
    # Employee Share Match Plan: terms and conditions

    ## 1. The Plan

    These terms govern the Share Match Plan of Corvane Logistics plc ("the Company"). The Plan is administered by an independent trustee.

    Headings are for convenience and do not affect the meaning of these terms.

    ## 2. Participation

    You may join the Plan provided that you are employed by the Company or one of its subsidiaries, have at least 3 months' service and are resident in the UK for tax purposes.

    Invitations are sent each March and September. Joining is entirely voluntary.

    ## 3. Contributions

    Participants may save between £10 and £150 a month from salary. The trustee buys shares on the fifth working day of the following month.

    For every two shares bought, the Company awards one Matching Share.

    Dividends are reinvested, and a statement is issued annually.

    ## 4. Leaving employment

    You will forfeit your Matching Shares if you leave employment less than 3 years after they were awarded, except where you leave as a Good Leaver.

    The trustee will write to your home address within 30 days of your last day, setting out your holding.

    ## 5. Restrictions

    Members of the Board may not join the Plan. A person who holds more than 5% of the Company's shares may not join either.

    Rights under the Plan are personal and cannot be assigned or used as security for a loan.

    ## 6. Definitions

    "Good Leaver" means a person who leaves by reason of:

    * redundancy;
    * ill health; or
    * retirement, if aged 60 or over on the leaving date.

    "Working day" means a day on which the banks are open for business.

    ## 7. General

    The value of shares can fall as well as rise. Nothing in these terms is financial advice.

    The Company may amend the Plan on 60 days' written notice. Notices are sent by email and displayed on the staff intranet.
  rules:
    - question: Am I eligible to join the Share Match Plan?
      conditions:
        employed: ["Are you employed by Corvane Logistics or one of its subsidiaries?", "you are employed by the Company or one of its subsidiaries"]
        service: ["Do you have at least 3 months' service?", "have at least 3 months' service"]
        resident: ["Are you resident in the UK for tax purposes?", "are resident in the UK for tax purposes"]
        board: ["Are you a member of the company's Board?", "Members of the Board"]
        holder: ["Do you hold more than 5% of the company's shares?", "holds more than 5% of the Company's shares"]
      formula: employed and service and resident and not board and not holder
    - question: Will I lose my Matching Shares when I leave?
      conditions:
        early: ["Are you leaving less than 3 years after your Matching Shares were awarded?", "you leave employment less than 3 years after they were awarded"]
        redundancy: ["Are you leaving because of redundancy?", "redundancy"]
        ill: ["Are you leaving because of ill health?", "ill health"]
        retiring: ["Are you leaving because you are retiring?", "retirement"]
        sixty: ["Will you be aged 60 or over on your leaving date?", "aged 60 or over on the leaving date"]
      context: ["means a person who leaves by reason of"]
      formula: early and not (redundancy or ill or (retiring and sixty))

- policy: |
    # Heat safety on the job: a guide for employers

    ## Why it matters

    Heat illness sends hundreds of workers in our state to the emergency room every summer. Most cases happen during a worker's first week.

    Early signs include headache, cramps and confusion. Call emergency services right away if someone collapses.

    ## Written heat plans

    You must have a written heat plan if you have 10 or more employees and any of them:

    - work outdoors for more than 2 hours a day
    - work in an indoor area that reaches 87°F or more
    - wear sealed protective suits

    Fire departments and ambulance services follow a separate standard and do not need a heat plan under this one.

    A model plan is on our website. Most employers can adapt it in an afternoon.

    ## Good practice

    Put drinking water close to the work, and schedule heavy tasks for the early morning.

    Pair new hires with experienced coworkers who know the warning signs.

    ## Cool Crew Rebate

    The rebate returns half the cost of shade canopies, fans and cooling vests, up to $2,500. It is available to employers that have fewer than 50 employees and carry workers' compensation insurance, as long as the equipment was bought new.

    You must submit invoices through the online portal. Checks are mailed in six to eight weeks.

    ## Free consultations

    Any private employer can have a free on-site consultation, unless an enforcement inspection of the business is currently open.

    Consultants do not issue citations. A typical visit lasts three hours and ends with a written summary.

    ## Program notes

    We cannot pay a rebate to an employer that has received one in the past 3 years. Employers with unpaid safety fines are also barred from the rebate, unless they are on an approved payment plan.

    Posters and wallet cards are available in eleven languages.

    Sign up for text alerts to hear when a heat wave is forecast for your county.
  rules:
    - question: Does my company need a written heat plan?
      conditions:
        size: ["Do you have 10 or more employees?", "you have 10 or more employees"]
        outdoors: ["Do any of your employees work outdoors for more than 2 hours a day?", "work outdoors for more than 2 hours a day"]
        indoors: ["Do any of your employees work in an indoor area that reaches 87°F or more?", "work in an indoor area that reaches 87°F or more"]
        suits: ["Do any of your employees wear sealed protective suits?", "wear sealed protective suits"]
        emergency: ["Is your organization a fire department or ambulance service?", "Fire departments and ambulance services"]
      formula: size and (outdoors or indoors or suits) and not emergency
    - question: Can I get the Cool Crew Rebate on the fans I bought?
      conditions:
        small: ["Do you have fewer than 50 employees?", "have fewer than 50 employees"]
        insured: ["Do you carry workers' compensation insurance?", "carry workers' compensation insurance"]
        new: ["Was the equipment bought new?", "the equipment was bought new"]
        previous: ["Have you received a Cool Crew Rebate in the past 3 years?", "has received one in the past 3 years"]
        fines: ["Do you have unpaid safety fines?", "Employers with unpaid safety fines"]
        plan: ["Are you on an approved payment plan for your safety fines?", "they are on an approved payment plan"]
      formula: small and insured and new and not previous and (not fines or plan)
    - question: Can we get a free on-site safety consultation?
      conditions:
        private: ["Are you a private employer?", "Any private employer"]
        inspection: ["Is an enforcement inspection of your business currently open?", "an enforcement inspection of the business is currently open"]
      formula: private and not inspection

- policy: |
    # Closing a small company

    ## Your options

    A company continues to exist until it is removed from the Register of Enterprises, even if nobody is running it. You can close it for good or leave it resting until you need it again.

    Many directors find it useful to talk to an accountant before choosing.

    ## Simple Closure

    Simple Closure is the cheapest way to end a company, and no liquidator is appointed.

    You cannot use Simple Closure if the company:

    * has traded in the last 3 months
    * owes money to anyone other than its directors
    * owns land or buildings
    * is involved in a court case

    Otherwise it is open to you, so long as more than half of the directors agree.

    ## What happens next

    You must send form SC4 with the £30 fee. We then publish a notice in the official bulletin.

    The company is normally removed 2 months later. Its bank account is frozen on that day, so move any balance beforehand.

    The name becomes available to other businesses after a year.

    ## Resting companies

    A resting company keeps its name and number. It files a one-page statement each year in place of full accounts.

    You can start trading again at any time by telling us online.

    ## Audit of final accounts

    Your final accounts must be audited if the company's turnover in its last year was over £2 million, or it had more than 25 employees, or a shareholder has asked for an audit in writing. A subsidiary is excused in all these cases where its parent company has guaranteed its debts.

    A list of registered auditors is on our website. We cannot recommend one.

    ## Records

    Keep invoices, bank statements and minutes for 6 years after closure.

    Documents already filed with us remain on the public register for 20 years and then go to the national archive.
  rules:
    - question: Can I shut my company down using Simple Closure?
      conditions:
        traded: ["Has your company traded in the last 3 months?", "has traded in the last 3 months"]
        debts: ["Does your company owe money to anyone other than its directors?", "owes money to anyone other than its directors"]
        land: ["Does your company own land or buildings?", "owns land or buildings"]
        court: ["Is your company involved in a court case?", "is involved in a court case"]
        agreed: ["Do more than half of the directors agree to closing the company?", "more than half of the directors agree"]
      formula: not (traded or debts or land or court) and agreed
    - question: Do we have to get our final accounts audited?
      conditions:
        turnover: ["Was your company's turnover in its last year over £2 million?", "the company's turnover in its last year was over £2 million"]
        staff: ["Did your company have more than 25 employees?", "it had more than 25 employees"]
        requested: ["Has a shareholder asked for an audit in writing?", "a shareholder has asked for an audit in writing"]
        subsidiary: ["Is your company a subsidiary?", "A subsidiary is excused"]
        guaranteed: ["Has a parent company guaranteed your company's debts?", "its parent company has guaranteed its debts"]
      formula: (turnover or staff or requested) and not (subsidiary and guaranteed)

- policy: |
    # Gifts and outside work: guidance for district staff

    ## Why we have these rules

    People in Kerrowai District need to trust that council decisions are made fairly. How something looks can matter as much as what was intended.

    This guidance sits alongside the code of conduct you signed on your first day.

    ## Accepting a gift

    You may keep a gift that is worth less than $60, as long as it is not cash or a voucher. A dearer gift may be kept only if the chief executive has approved it, and cash and vouchers can never be approved.

    Gifts that are handed in go into the end-of-year raffle for the local food bank.

    A polite form of words for saying no is on the intranet.

    ## Second jobs

    Plenty of our people coach, farm or run a small business on the side, and we value what they learn from it.

    You need written permission for outside work if it is paid and either takes more than 8 hours a week or is for a business that supplies the council. Service in the reserve forces or as a firefighter never needs permission.

    Use the outside interests form. Your group manager will reply within ten working days.

    ## Tenders and consents

    Whatever its value, and even with approval, you must not keep a gift from someone who is bidding for a council contract or who is waiting for a consent decision from your team.

    Current tenders are listed on the procurement page, which is updated every Monday.

    ## The register

    The governance team maintains a register of gifts and interests. A summary without staff names is published twice a year.

    You can ask to see your own entries and have mistakes corrected.

    ## Advice and training

    A 20-minute refresher module is assigned to everyone each July.

    If something feels awkward, have a word with the governance adviser. No question is too small.
  rules:
    - question: Someone gave me a present at work. Am I allowed to keep it?
      conditions:
        cheap: ["Is the gift worth less than $60?", "a gift that is worth less than $60"]
        cash: ["Is the gift cash or a voucher?", "it is not cash or a voucher"]
        approved: ["Has the chief executive approved the gift?", "the chief executive has approved it"]
        bidder: ["Is the gift from someone who is bidding for a council contract?", "someone who is bidding for a council contract"]
        consent: ["Is the gift from someone who is waiting for a consent decision from your team?", "who is waiting for a consent decision from your team"]
      formula: (cheap or approved) and not cash and not bidder and not consent
    - question: Do I need permission for my side job?
      conditions:
        paid: ["Is your outside work paid?", "outside work if it is paid"]
        hours: ["Does your outside work take more than 8 hours a week?", "takes more than 8 hours a week"]
        supplier: ["Is your outside work for a business that supplies the council?", "is for a business that supplies the council"]
        reserves: ["Is your outside work service in the reserve forces?", "Service in the reserve forces"]
        firefighter: ["Is your outside work service as a firefighter?", "as a firefighter"]
      formula: paid and (hours or supplier) and not reserves and not firefighter

- policy: |
    # If your workplace closes or moves

    ## First steps

    Hearing that your site is to close is unsettling. The Site Closure Act gives you some protection, and your employer should hold a meeting to explain the timetable.

    Keep your contract, recent payslips and any letters about the closure together in one place.

    ## Closure Bridging Payment

    You qualify for a Closure Bridging Payment if:

    * your job is ending because your site is closing
    * you have worked for your employer for at least 2 years
    * you are under State Pension age

    The payment is one week's wages for each full year of service, up to 15 weeks.

    It is paid with your final wages and is not taxed.

    ## Time off to look for work

    You can take paid time off for job interviews once you have been given written notice of dismissal, provided you work at least 12 hours a week.

    Job centres often send advisers to large sites. They can help with CVs and local vacancies.

    ## Being told to move

    Your employer can require you to transfer to another site if it is within 10 miles of the old one. They can require a longer move only if your contract has a mobility clause and they pay your extra travel costs.

    It is worth trying the new journey at rush hour before the move takes place.

    ## Offers of other work

    You will not get the Bridging Payment if you turn down another job with your employer on the same pay, unless that job would have meant changing to night work.

    Ask for any offer in writing so that you can compare the details.

    ## Protected workers

    You can never be required to transfer, however short the distance, while you are on maternity or adoption leave. The same applies if you are disabled and the new site is not accessible to you.

    Your union representative can come with you to any meeting.

    ## Making a complaint

    Complaints go to the Employment Adjudicator on form EA7. There is no fee.

    Most cases are decided on the papers within 12 weeks.
  rules:
    - question: Am I entitled to a Closure Bridging Payment?
      conditions:
        closing: ["Is your job ending because your site is closing?", "your job is ending because your site is closing"]
        service: ["Have you worked for your employer for at least 2 years?", "you have worked for your employer for at least 2 years"]
        age: ["Are you under State Pension age?", "you are under State Pension age"]
        refused: ["Have you turned down another job with your employer on the same pay?", "you turn down another job with your employer on the same pay"]
        nights: ["Would the job you turned down have meant changing to night work?", "that job would have meant changing to night work"]
      formula: closing and service and age and (not refused or nights)
    - question: Can I get paid time off to go to a job interview?
      conditions:
        notice: ["Have you been given written notice of dismissal?", "you have been given written notice of dismissal"]
        hours: ["Do you work at least 12 hours a week?", "you work at least 12 hours a week"]
      formula: notice and hours
    - question: Can my employer force me to move to a different site?
      conditions:
        near: ["Is the new site within 10 miles of the old one?", "it is within 10 miles of the old one"]
        clause: ["Does your contract have a mobility clause?", "your contract has a mobility clause"]
        costs: ["Will your employer pay your extra travel costs?", "they pay your extra travel costs"]
        leave: ["Are you on maternity or adoption leave?", "you are on maternity or adoption leave"]
        disabled: ["Are you disabled?", "you are disabled"]
        accessible: ["Is the new site accessible to you?", "the new site is not accessible to you"]
      formula: (near or (clause and costs)) and not leave and (not disabled or accessible)
