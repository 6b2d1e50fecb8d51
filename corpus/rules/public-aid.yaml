# Model-written and model-labelled. The policies are invented.

- policy: |
    # Frost Days Payment

    ## Overview

    Frost Days Payment helps with the cost of heating during long spells of cold weather. The scheme runs from 1 November to 31 March each year.

    We use readings from your nearest weather station to work out how much to pay. You do not need to keep a record of the temperature yourself.

    ## Who can get it

    You can get Frost Days Payment if you receive Basic Living Credit and at least one of the following applies:

    * you are 68 or over
    * a child under 4 lives with you
    * you have a long-term heart or lung condition

    The payment is tax free and does not count towards the limit on your other benefits.

    ## What you'll get

    You'll get £31 for each week of freezing weather. In a mild winter we pay a single amount of £45 at the end of March instead.

    The money goes into the account you give us when you claim. It will appear on your statement with the letters FDP.

    ## Boiler Rescue Voucher

    This is a separate scheme. You can get a voucher if you own your home, your boiler has stopped working and your household income is less than £24,000 a year.

    Vouchers are not issued for a boiler that is still under warranty.

    The voucher is worth up to £900. Give it to the engineer when the work is finished and they will claim the money from us.

    ## How to claim

    Claim either scheme online or by phone. You must have your bank details and a recent energy bill to hand.

    Most claims take about 15 minutes. A friend or support worker can stay on the call with you.

    ## Where you live

    You cannot get Frost Days Payment if you live in a care home, unless you pay the full fees yourself.

    Tell us when you move so that we can link your claim to the right weather station.

    ## If you disagree with a decision

    You must ask for a review within one month of the date on your letter. A different officer will look at the claim and write to you.
  rules:
    - question: Can I get Frost Days Payment?
      conditions:
        credit: ["Do you receive Basic Living Credit?", "you receive Basic Living Credit"]
        age: ["Are you 68 or over?", "you are 68 or over"]
        child: ["Does a child under 4 live with you?", "a child under 4 lives with you"]
        ill: ["Do you have a long-term heart or lung condition?", "you have a long-term heart or lung condition"]
        carehome: ["Do you live in a care home?", "you live in a care home"]
        fees: ["Do you pay the full care home fees yourself?", "you pay the full fees yourself"]
      formula: credit and (age or child or ill) and (not carehome or fees)
    - question: Am I eligible for a Boiler Rescue Voucher?
      conditions:
        owner: ["Do you own your home?", "you own your home"]
        broken: ["Has your boiler stopped working?", "your boiler has stopped working"]
        income: ["Is your household income less than £24,000 a year?", "your household income is less than £24,000 a year"]
        warranty: ["Is your boiler still under warranty?", "a boiler that is still under warranty"]
      formula: owner and broken and income and not warranty

- policy: |
    # Home Carer's Supplement

    ## About the supplement

    Many people look after a partner, relative or neighbour without thinking of themselves as a carer. Home Carer's Supplement recognises the time this takes.

    Caring can include helping with washing and cooking, taking someone to appointments or managing their bills.

    ## Eligibility

    You qualify if all of these apply:

    - you spend at least 28 hours a week caring for someone
    - the person you care for gets Daily Support Allowance
    - you earn no more than £190 a week

    You do not have to be related to the person or live at the same address.

    ## Rates

    The supplement is £74.20 a week. You can choose to be paid weekly in advance or every 4 weeks.

    Rates are reviewed each April. We will send you a letter showing the new amount before it changes.

    ## Work and study

    Full-time students cannot get the supplement. Nor can you get it if someone else already claims it for the same person.

    Your local carers' centre can give you free advice about returning to work and talking to an employer about flexible hours.

    ## Make a claim

    Fill in form HC5 and send it with your last 3 payslips, if you have any. You must sign the declaration on the back page.

    We usually decide within 6 weeks. Claims can be backdated by up to 2 months.

    ## Breaks from caring

    You must tell us about a break from caring if it lasts more than 14 days or you go abroad during it. You do not need to report a break that has been arranged by the council's respite team, as they will tell us.

    Taking regular time off is good for your own health. Ask your doctor's surgery to add you to its list of carers.

    ## Get help

    The carers' helpline is open Monday to Friday, 8am to 6pm. It is usually quietest in the middle of the afternoon.

    You can ask for any of our letters in large print, braille or audio.
  rules:
    - question: I look after my dad. Could I claim the Home Carer's Supplement?
      conditions:
        hours: ["Do you spend at least 28 hours a week caring for someone?", "you spend at least 28 hours a week caring for someone"]
        allowance: ["Does the person you care for get Daily Support Allowance?", "the person you care for gets Daily Support Allowance"]
        earnings: ["Do you earn £190 a week or less?", "you earn no more than £190 a week"]
        student: ["Are you a full-time student?", "Full-time students"]
        other: ["Does someone else already claim Home Carer's Supplement for the person you care for?", "someone else already claims it for the same person"]
      formula: hours and allowance and earnings and not student and not other
    - question: Do I have to report my break from caring?
      conditions:
        long: ["Does your break from caring last more than 14 days?", "it lasts more than 14 days"]
        abroad: ["Are you going abroad during your break from caring?", "you go abroad during it"]
        respite: ["Was your break arranged by the council's respite team?", "arranged by the council's respite team"]
      formula: (long or abroad) and not respite

- policy: |
    # Next Step Study Grant

    ## What the grant is for

    The Next Step Study Grant helps undergraduates with rent, food and books. It is paid on top of any tuition loan and is separate from the bursaries that universities offer.

    Last year about 41,000 students received a grant. Most were in the first year of their course.

    ## Who qualifies

    You can get the grant if you are on a full-time undergraduate course and your household income is below £32,000 a year.

    ## How much you can get

    The full grant is £3,600 a year for students living away from home and £2,400 for those living with their parents.

    It is paid in 3 instalments, one at the start of each term. The first can take up to 5 working days to reach your account.

    ## Special circumstances

    Full-time undergraduates whose household income is too high may still qualify if they have been in local authority care or are estranged from both parents.

    Whatever your circumstances, you cannot get the grant if you already hold a degree.

    Every university has a student money adviser who can help you draw up a budget. Appointments are confidential.

    ## Applying

    Applications open in March. You must create an online account and upload a copy of your passport or birth certificate.

    You do not need to wait for a confirmed place before filling in the form. Give your first choice of course and update it later.

    ## Paying the grant back

    You only have to repay the grant if you leave your course before the end of the academic year. Even then, there is nothing to repay if you:

    * left because of illness
    * left to care for a close relative
    * transferred to another university

    Where money is owed, we will write to you with the amount and offer a monthly plan. We do not charge interest.

    ## Complaints

    If you are unhappy with our service, use the feedback form in your account. We aim to reply within 15 working days.

    Keep a copy of anything you send and quote your customer reference number.
  rules:
    - question: Am I eligible for the Next Step Study Grant?
      conditions:
        course: ["Are you on a full-time undergraduate course?", "you are on a full-time undergraduate course"]
        income: ["Is your household income below £32,000 a year?", "your household income is below £32,000 a year"]
        care: ["Have you been in local authority care?", "have been in local authority care"]
        estranged: ["Are you estranged from both parents?", "estranged from both parents"]
        degree: ["Do you already hold a degree?", "you already hold a degree"]
      formula: course and (income or care or estranged) and not degree
    - question: Will I have to give my study grant money back?
      conditions:
        left: ["Did you leave your course before the end of the academic year?", "you leave your course before the end of the academic year"]
        illness: ["Did you leave your course because of illness?", "left because of illness"]
        caring: ["Did you leave your course to care for a close relative?", "left to care for a close relative"]
        transfer: ["Did you transfer to another university?", "transferred to another university"]
      formula: left and not (illness or caring or transfer)

- policy: |
    # Tallis County Rent Bridge Program

    ## Program summary

    Rent Bridge provides one-time help to renters who have fallen behind. It is run by the Department of Community Services with three nonprofit partners.

    There is no fee to apply. County staff will never ask you to pay by gift card or wire transfer.

    ## Who is eligible

    To be eligible, you must rent a home in Tallis County and be at least 30 days behind on rent. You must also have had one of these hardships in the past 6 months:

    1. Loss of a job
    2. Medical bills of more than $2,000
    3. The death of a household member

    ## Benefit amount

    The program covers up to four months of back rent, to a maximum of $5,200. Late fees are included in that total.

    Payments go directly to the landlord by check or electronic transfer. You will receive a copy of the payment notice for your records.

    ## Application process

    Apply through the resident portal or at any branch library. You must provide your lease, a photo ID and a rent ledger.

    A caseworker will call within ten business days. Interpreters are available in more than 40 languages at no cost.

    ## Information for landlords

    Landlords must submit a vendor form before we can release funds. Processing takes about one week.

    A landlord may raise the rent only after 12 months have passed since the Rent Bridge payment, and only with at least 60 days' written notice. No increase is allowed while the unit has an open housing code violation.

    The county holds a free online briefing for property owners on the first Tuesday of each month.

    ## Program limits

    Assistance is not available to tenants of public housing, or to anyone who rents from a family member.

    The Board of Commissioners reviews the program budget every July and publishes a report on spending.

    ## Legal help

    If you have received court papers, do not ignore them. Volunteer attorneys are at the courthouse help desk every weekday morning.

    For emergency shelter, call the county housing line at any hour.
  rules:
    - question: Can I get help from Rent Bridge?
      conditions:
        county: ["Do you rent a home in Tallis County?", "rent a home in Tallis County"]
        behind: ["Are you at least 30 days behind on rent?", "at least 30 days behind on rent"]
        job: ["Have you lost a job in the past 6 months?", "Loss of a job"]
        medical: ["Have you had medical bills of more than $2,000 in the past 6 months?", "Medical bills of more than $2,000"]
        death: ["Has a member of your household died in the past 6 months?", "The death of a household member"]
        public: ["Are you a tenant of public housing?", "tenants of public housing"]
        family: ["Do you rent from a family member?", "rents from a family member"]
      formula: county and behind and (job or medical or death) and not public and not family
    - question: Can my landlord put up the rent after taking Rent Bridge money?
      conditions:
        year: ["Have 12 months passed since the Rent Bridge payment?", "12 months have passed since the Rent Bridge payment"]
        notice: ["Has your landlord given you at least 60 days' written notice?", "at least 60 days' written notice"]
        violation: ["Does your unit have an open housing code violation?", "the unit has an open housing code violation"]
      formula: year and notice and not violation

- policy: |
    # Later Life Pension

    ## Introduction

    The Later Life Pension is a regular payment from the government. It replaced the Senior Annuity and the Retirement Top-up, which are now closed.

    You can carry on working while you receive it. Any workplace or personal pension is paid separately by your provider.

    ## Getting the pension

    You can get the pension if you are 67 or over and have at least 12 qualifying years.

    You may also qualify from the age of 62 if you worked underground in a mine for at least 15 years, however many qualifying years you have.

    ## Your record

    A qualifying year is a tax year in which you paid social insurance or were credited with it as a parent or carer.

    You can view your record online or ask for a printed statement. Statements take around 10 days to arrive.

    ## How it is paid

    The full rate is £212 a week. We pay every 4 weeks in arrears, on a weekday set by the last 2 digits of your reference number.

    When payday falls on a bank holiday, you will usually be paid on the working day before.

    ## Claiming

    You must complete the claim form yourself or have an appointed person do it. You'll need your bank details and the date of any marriage or divorce.

    We will send an award letter explaining how we worked out the amount.

    ## Life certificates

    You need to send us a life certificate each year if you live abroad or are over 95. This does not apply if:

    * your pension is paid to a court-appointed guardian
    * you have confirmed your identity by video call in the last 12 months

    The certificate is a one-page form. It must be signed in front of a witness such as a doctor, bank officer or notary.

    ## Protect yourself from scams

    We will never send a text asking for your password. Hang up on anyone who offers to unlock your pension for a fee.

    Free, impartial guidance on retirement planning is available from the Pension Enquiry Office.
  rules:
    - question: Can my father get the Later Life Pension?
      conditions:
        age: ["Is your father 67 or over?", "you are 67 or over"]
        years: ["Does your father have at least 12 qualifying years of paid or credited social insurance?", "have at least 12 qualifying years"]
        early: ["Is your father 62 or over?", "from the age of 62"]
        miner: ["Did your father work underground in a mine for at least 15 years?", "you worked underground in a mine for at least 15 years"]
      context: ["A qualifying year is a tax year"]
      formula: (age and years) or (early and miner)
    - question: Do I need to send in a life certificate?
      conditions:
        abroad: ["Do you live abroad?", "you live abroad"]
        old: ["Are you over 95?", "are over 95"]
        guardian: ["Is your pension paid to a court-appointed guardian?", "your pension is paid to a court-appointed guardian"]
        video: ["Have you confirmed your identity by video call in the last 12 months?", "you have confirmed your identity by video call in the last 12 months"]
      formula: (abroad or old) and not guardian and not video

- policy: |
    # Help with the cost of young children

    ## Overview

    The Family Support Agency runs 2 schemes for parents of young children: Little Acorns Hours and the Cot and Pram Grant. You can use one form for both.

    Neither scheme affects your tax code, and you do not have to pay anything back.

    ## Little Acorns Hours

    This gives you 20 hours of funded childcare a week during term time. Some nurseries let you spread the hours over the whole year.

    To get the hours:

    * your child must be 2 or 3 years old
    * you must be in paid work or on a training course
    * your income must be under £70,000 a year

    Nurseries set their own prices for meals, nappies and trips. Ask for a written list before your child starts.

    ## Cot and Pram Grant

    The grant is a one-off payment of £550. You can spend it on anything your baby needs and do not have to keep receipts.

    You can get the grant if you are at least 24 weeks pregnant or have a baby under 6 months old. You must also either get Basic Living Credit or be under 20.

    ## Choosing childcare

    Visit a few places before you decide. Ask about staff numbers, outdoor space and how they help new children settle in.

    Little Acorns Hours can only be used with a registered provider. You cannot get them if the provider is your child's grandparent.

    Popular nurseries fill up early, so it is worth putting your name down several months ahead.

    ## Larger families

    The Cot and Pram Grant is not paid if you have had it for an earlier child, unless this pregnancy or birth is of twins or more.

    Family centres run swap shops for clothes and equipment. Your health visitor can tell you where the nearest one is.

    ## Apply

    Apply online. You must upload a birth certificate or a letter from your midwife.

    We will email you a decision within 3 weeks. Check your junk folder before you contact us.
  rules:
    - question: Can I get the funded childcare hours?
      conditions:
        age: ["Is your child 2 or 3 years old?", "your child must be 2 or 3 years old"]
        work: ["Are you in paid work or on a training course?", "in paid work or on a training course"]
        income: ["Is your income under £70,000 a year?", "your income must be under £70,000 a year"]
        registered: ["Is your childcare provider registered?", "can only be used with a registered provider"]
        grandparent: ["Is your childcare provider your child's grandparent?", "the provider is your child's grandparent"]
      formula: age and work and income and registered and not grandparent
    - question: Do I qualify for the Cot and Pram Grant?
      conditions:
        pregnant: ["Are you at least 24 weeks pregnant?", "you are at least 24 weeks pregnant"]
        baby: ["Do you have a baby under 6 months old?", "have a baby under 6 months old"]
        credit: ["Do you get Basic Living Credit?", "get Basic Living Credit"]
        young: ["Are you under 20?", "be under 20"]
        before: ["Have you had the Cot and Pram Grant for an earlier child?", "you have had it for an earlier child"]
        twins: ["Is this pregnancy or birth of twins or more?", "this pregnancy or birth is of twins or more"]
      formula: (pregnant or baby) and (credit or young) and (not before or twins)

- policy: |
    # Paying for care at home in Wexmoor

    ## Our services

    Care workers can help with getting up, washing, dressing and taking medicine. Visits take place between 7am and 10pm, every day of the year.

    We try to send the same small team each week. All staff carry a photo card, which you should ask to see.

    ## Who pays

    You will be charged for home care if you have savings of more than £18,500 or your income is more than £310 a week.

    The current rate is £21 an hour. Invoices are sent monthly and can be paid by direct debit or at a post office.

    ## Your first visit

    A coordinator will come to talk about your routine and write a care plan with you. You are welcome to have a relative there.

    Please have a list of your medicines ready. The visit usually takes about an hour.

    ## Care that is always free

    Regardless of your finances, we do not charge for home care if:

    - you left hospital within the last 6 weeks
    - you have a terminal illness
    - you receive a war injury pension

    ## Doorstep Dinners

    Doorstep Dinners brings a hot lunch to your home. The menu changes every 4 weeks and includes vegetarian, halal and soft food choices.

    The service is open to Wexmoor residents who are 75 or over or housebound. We cannot deliver to anyone whose accommodation already provides meals.

    Drivers call between 11.30am and 2pm. They will ring your emergency contact if nobody answers the door.

    ## Pendant alarms

    A pendant alarm lets you call our control room at the press of a button. It works in the house and in most gardens.

    You can borrow one if you live alone and have had a fall in the past year. People who have epilepsy can borrow one in any case.

    ## Tell us what you think

    We send out a short survey every autumn and publish the results on our website.

    To raise a concern about a care worker, phone the duty manager. You do not have to give your name.
  rules:
    - question: Will I be charged for my home care?
      conditions:
        savings: ["Do you have savings of more than £18,500?", "you have savings of more than £18,500"]
        income: ["Is your income more than £310 a week?", "your income is more than £310 a week"]
        hospital: ["Did you leave hospital within the last 6 weeks?", "you left hospital within the last 6 weeks"]
        terminal: ["Do you have a terminal illness?", "you have a terminal illness"]
        war: ["Do you receive a war injury pension?", "you receive a war injury pension"]
      formula: (savings or income) and not (hospital or terminal or war)
    - question: Can my mother have hot meals brought to her house?
      conditions:
        resident: ["Does your mother live in Wexmoor?", "Wexmoor residents"]
        age: ["Is your mother 75 or over?", "75 or over"]
        housebound: ["Is your mother housebound?", "housebound"]
        meals: ["Does your mother's accommodation already provide meals?", "whose accommodation already provides meals"]
      formula: resident and (age or housebound) and not meals
    - question: Can I borrow a pendant alarm?
      conditions:
        alone: ["Do you live alone?", "you live alone"]
        fall: ["Have you had a fall in the past year?", "have had a fall in the past year"]
        epilepsy: ["Do you have epilepsy?", "People who have epilepsy"]
      formula: (alone and fall) or epilepsy

- policy: |
    # Borough of Aldersey Housing Allocation Scheme

    ## 1. General

    1.1 This Scheme sets out how the Council lets the homes that it owns. It replaces all earlier schemes and takes effect on 1 April.

    1.2 The Director of Housing shall keep the Scheme under review and report on it annually to the Housing Committee.

    ## 2. The register

    2.1 A person may join the housing register if he or she is aged 18 or over and has a local connection.

    2.2 A person has a local connection if he or she:

    (a) has lived in the Borough for at least 3 years;
    (b) has a permanent job in the Borough; or
    (c) has served in the armed forces.

    2.3 Applications shall be made on the prescribed form and accompanied by proof of identity for each member of the household.

    ## 3. Bidding and offers

    3.1 Vacant homes are advertised each Thursday. Bidding closes at midnight on the following Monday.

    3.2 Bids are ranked by band and then by date of registration. The successful bidder shall be invited to a viewing within 5 working days.

    ## 4. Disqualification

    4.1 No person who owns a residential property may join the register.

    4.2 A person who owes more than £800 to a social landlord is disqualified from joining, unless he or she has kept to a repayment plan for at least 6 months.

    4.3 The Council shall give written reasons for every decision made under this Part.

    ## 5. Mutual exchange

    5.1 A secure tenant may exchange homes with another tenant, save where a possession order is in force against him or her or the new home would be overcrowded.

    5.2 Each home is taken as seen. The Council shall carry out gas and electrical checks before the keys are handed over.

    ## 6. Reviews and records

    6.1 A request for review must be made within 21 days. It shall be heard by an officer senior to the one who made the decision.

    6.2 Personal information is held for 6 years after a file is closed and is then destroyed.

    6.3 Copies of this Scheme may be inspected at the Town Hall during office hours.
  rules:
    - question: Can I get on the waiting list for a council house?
      conditions:
        adult: ["Are you aged 18 or over?", "aged 18 or over"]
        lived: ["Have you lived in the Borough of Aldersey for at least 3 years?", "has lived in the Borough for at least 3 years"]
        job: ["Do you have a permanent job in the Borough of Aldersey?", "has a permanent job in the Borough"]
        forces: ["Have you served in the armed forces?", "has served in the armed forces"]
        owner: ["Do you own a residential property?", "owns a residential property"]
        debt: ["Do you owe more than £800 to a social landlord?", "owes more than £800 to a social landlord"]
        plan: ["Have you kept to a repayment plan for at least 6 months?", "has kept to a repayment plan for at least 6 months"]
      formula: adult and (lived or job or forces) and not owner and (not debt or plan)
    - question: Am I allowed to swap homes with another tenant?
      conditions:
        secure: ["Are you a secure tenant?", "A secure tenant"]
        order: ["Is a possession order in force against you?", "a possession order is in force against him or her"]
        crowded: ["Would your new home be overcrowded?", "the new home would be overcrowded"]
      formula: secure and not order and not crowded

- policy: |
    # Money after a death

    ## First steps

    Dealing with money after someone dies can feel overwhelming. Most things can wait a few days, and the registrar will give you a checklist.

    It helps to order several copies of the death certificate, because banks and insurers often ask for their own.

    ## Farewell Costs Payment

    This payment helps with the cost of a simple burial or cremation. You can get it if you are responsible for the funeral bill, the funeral takes place in the UK and you get one of these:

    * Basic Living Credit
    * Rent Support
    * Low Wage Top-up

    We pay up to £1,650, normally straight to the funeral director. Prices vary a lot, so ask for more than one written quote.

    ## Surviving Partner's Allowance

    The allowance is £120 a month for 18 months. It is not taxed.

    You can claim if you were married to the person who died and you are under 67. If you were not married, you can still claim while under that age, provided you lived together for at least 2 years.

    ## The estate

    The estate is the money and property that the person left behind. It is usually dealt with by the executor named in the will.

    We will not make a Farewell Costs Payment if the person had a prepaid funeral plan or left an estate worth more than £6,000.

    Debts are paid out of the estate before anything is passed on. A solicitor or advice centre can explain the order.

    ## How to claim

    Phone the bereavement line and we will fill in the form with you. You must give us the person's date of birth and date of death.

    Please send copies of documents, as we cannot return originals. We aim to make a decision in 10 working days.

    ## Other support

    Grief affects everyone differently. Your doctor can put you in touch with a counsellor or a local group.

    Schools can often arrange extra help for children, so let their teacher know what has happened.
  rules:
    - question: Can I get help paying for a funeral?
      conditions:
        bill: ["Are you responsible for the funeral bill?", "you are responsible for the funeral bill"]
        uk: ["Does the funeral take place in the UK?", "the funeral takes place in the UK"]
        credit: ["Do you get Basic Living Credit?", "Basic Living Credit"]
        rent: ["Do you get Rent Support?", "Rent Support"]
        topup: ["Do you get Low Wage Top-up?", "Low Wage Top-up"]
        plan: ["Did the person who died have a prepaid funeral plan?", "the person had a prepaid funeral plan"]
        estate: ["Did the person who died leave an estate worth more than £6,000?", "left an estate worth more than £6,000"]
      context: ["The estate is the money and property that the person left behind"]
      formula: bill and uk and (credit or rent or topup) and not plan and not estate
    - question: Am I entitled to Surviving Partner's Allowance?
      conditions:
        married: ["Were you married to the person who died?", "you were married to the person who died"]
        age: ["Are you under 67?", "you are under 67"]
        together: ["Did you live with the partner who died for at least 2 years?", "you lived together for at least 2 years"]
      formula: (married or together) and age

- policy: |
    # Pantry Card: frequently asked questions

    ## What is the Pantry Card?

    The Pantry Card is a state food benefit. It works like a debit card at grocery stores and farmers markets that display the green basket sign.

    Funds are loaded on the fifth of each month. Anything you don't spend rolls over to the next month.

    ## Who can get one?

    You qualify if you live in the state, have less than $4,000 in the bank and your monthly income is within the limit for your household:

    | Household | Monthly income limit |
    | --- | --- |
    | You live alone | $1,700 or less |
    | You live with others | $2,900 or less, combined |

    ## How do I sign up?

    Apply online, by mail or at a county office. You must take part in a short phone interview and send proof of your address.

    Your card will come in a plain white envelope, so watch your mail. Call the number on the back to choose a PIN.

    ## Is there a work requirement?

    Cardholders aged 18 to 54 must register with the state job center. You are excused if you:

    - already work at least 20 hours a week
    - are pregnant
    - care for a child under 6
    - get disability benefits

    Job centers offer resume workshops, computer access and practice interviews. Many are open late one evening a week.

    ## What can I buy?

    The card covers fruit, vegetables, meat, dairy, bread and other staples. Stores will ask for another form of payment for household goods.

    You can check your balance in the app or at the bottom of your last receipt.

    ## What if I lose my card?

    Call us right away and we will freeze it. Your balance moves to the new card, which arrives in about seven days.

    There is a $5 replacement fee if you have already had a replacement this year. We waive it if the card was stolen or was destroyed in a fire or flood.

    Never share your PIN, even with a cashier. We will not call or text you to ask for it.
  rules:
    - question: Am I eligible for a Pantry Card?
      conditions:
        state: ["Do you live in the state?", "you live in the state"]
        bank: ["Do you have less than $4,000 in the bank?", "have less than $4,000 in the bank"]
        alone: ["Do you live alone?", "You live alone"]
        single: ["Is your monthly income $1,700 or less?", "$1,700 or less"]
        combined: ["Is your household's combined monthly income $2,900 or less?", "$2,900 or less, combined"]
      formula: state and bank and ((alone and single) or (not alone and combined))
    - question: I have a Pantry Card. Do I have to sign up at the job center?
      conditions:
        age: ["Are you aged 18 to 54?", "aged 18 to 54"]
        work: ["Do you already work at least 20 hours a week?", "already work at least 20 hours a week"]
        pregnant: ["Are you pregnant?", "are pregnant"]
        child: ["Do you care for a child under 6?", "care for a child under 6"]
        disability: ["Do you get disability benefits?", "get disability benefits"]
      formula: age and not (work or pregnant or child or disability)
    - question: Will I be charged for a replacement card?
      conditions:
        repeat: ["Have you already had a replacement card this year?", "you have already had a replacement this year"]
        stolen: ["Was your card stolen?", "the card was stolen"]
        destroyed: ["Was your card destroyed in a fire or flood?", "destroyed in a fire or flood"]
      formula: repeat and not stolen and not destroyed

- policy: |
    # Easy Access Homes Grant

    ## What it pays for

    The grant pays for changes that make it easier to live at home, such as ramps, stairlifts, wider doors and level showers.

    The most you can get is £22,000. The average award last year was just under £7,000.

    ## Who can get a grant

    You can get a grant if you or someone you live with is disabled, and an occupational therapist has recommended the work.

    You must also be one of the following:

    * the owner of the property
    * a private tenant who has the landlord's written permission for the work

    ## The process

    A surveyor will visit to take measurements and draw up plans. You must then send us 2 quotes on the builders' headed paper.

    We give a decision within 12 weeks of getting the quotes. Larger projects can take longer because the plans go to a panel.

    ## Building work

    We cannot give a grant for work that has already started.

    Your builder should agree dates with you and tell you when the water or power will be off. Most bathrooms take about 8 days.

    We inspect the finished job before paying the builder. Stairlifts come with a 5-year service contract.

    ## Selling your home

    You'll have to repay the grant if it was more than £5,000 and you sell the property within 10 years of receiving it.

    The amount goes down by a tenth for each full year. Your solicitor can ask us for an exact figure.

    ## Hardship and waivers

    We never ask for repayment where the sale is to fund a move into residential care, or where the work was done for a child under 18.

    An independent debt adviser can help if you are struggling with your mortgage or other bills.

    ## Contact

    Email the adaptations team or call in at the civic centre. The building has step-free access and a hearing loop.

    Photos of completed projects are on our website, along with a guide to looking after your equipment.
  rules:
    - question: Can I get a grant to adapt my home?
      conditions:
        disabled: ["Are you or is someone you live with disabled?", "you or someone you live with is disabled"]
        therapist: ["Has an occupational therapist recommended the work?", "an occupational therapist has recommended the work"]
        owner: ["Do you own the property?", "the owner of the property"]
        tenant: ["Are you a private tenant?", "a private tenant"]
        permission: ["Do you have your landlord's written permission for the work?", "has the landlord's written permission for the work"]
        started: ["Has the work on your home already started?", "work that has already started"]
      formula: disabled and therapist and (owner or (tenant and permission)) and not started
    - question: Do I have to repay the Easy Access Homes Grant when I sell?
      conditions:
        large: ["Was your grant more than £5,000?", "it was more than £5,000"]
        soon: ["Are you selling the property within 10 years of receiving the grant?", "you sell the property within 10 years of receiving it"]
        care: ["Is the sale to fund a move into residential care?", "the sale is to fund a move into residential care"]
        child: ["Was the work done for a child under 18?", "the work was done for a child under 18"]
      formula: large and soon and not care and not child

- policy: |
    # Agent manual: Jobsearch Income calls

    ## Opening the call

    Greet the caller, give your first name and complete the three security questions. Do not discuss the account until the screen shows a green tick.

    Offer the interpreting service early. It takes about two minutes to connect and the caller pays nothing.

    ## New claims

    A caller is entitled to Jobsearch Income when they work fewer than 16 hours a week, are available to start a job immediately and have paid contributions for at least 26 weeks.

    Take the claim in the order shown on screen. Read the declaration word for word and tell the caller that they must bring identification to their first interview.

    Do not quote a weekly figure. The processing team calculates the award and confirms it by letter.

    ## Missed appointments

    A claimant loses one week's payment for missing an appointment if they have already had a written warning.

    Rebook the appointment while the caller is on the line and send a text confirmation.

    ## Leaving the last job

    There is no entitlement if the caller was dismissed for misconduct. The same goes for a caller who resigned, unless they resigned because of harassment.

    Record the caller's account in their own words. Keep your own opinion out of the notes, since customers can ask to see them.

    ## Good cause

    No payment is lost for a missed appointment in these cases:

    - the claimant was ill on the day
    - the claimant was at a job interview
    - we gave less than 48 hours' notice of the appointment

    Use code GC on the contact screen and pick the reason from the menu.

    ## Difficult calls

    Callers may be anxious or upset. Let them finish, summarise what you have heard and explain what will happen next.

    If anyone appears to be at risk of harm, keep them talking and signal to a floor manager.

    ## Closing

    Give the reference number, ask whether there is anything else and finish your notes before taking the next call.
  rules:
    - question: Can I claim Jobsearch Income?
      conditions:
        hours: ["Do you work fewer than 16 hours a week?", "work fewer than 16 hours a week"]
        available: ["Are you available to start a job immediately?", "are available to start a job immediately"]
        paid: ["Have you paid contributions for at least 26 weeks?", "have paid contributions for at least 26 weeks"]
        dismissed: ["Were you dismissed from your last job for misconduct?", "the caller was dismissed for misconduct"]
        resigned: ["Did you resign from your last job?", "a caller who resigned"]
        harassment: ["Did you resign because of harassment?", "they resigned because of harassment"]
      formula: hours and available and paid and not dismissed and (not resigned or harassment)
    - question: I missed my appointment. Am I going to lose money?
      conditions:
        warned: ["Have you already had a written warning?", "they have already had a written warning"]
        ill: ["Were you ill on the day of the appointment?", "the claimant was ill on the day"]
        interview: ["Were you at a job interview at the time of the appointment?", "the claimant was at a job interview"]
        notice: ["Were you given less than 48 hours' notice of the appointment?", "we gave less than 48 hours' notice of the appointment"]
      formula: warned and not (ill or interview or notice)

- policy: |
    # Back to school: help for Fenwick Vale families

    ## Hello from the school support team

    September is nearly here, and we know how quickly the costs add up. Here's our yearly round-up of what's on offer.

    Thanks to everyone who came to the summer fair. You raised enough to restock three school libraries!

    ## Free bus passes

    Good news for anyone with a long trek. Your child gets a free pass if they go to their nearest school and one of these fits:

    * they're under 8 and live more than 2 miles from it
    * they live more than 3 miles from it
    * they can't walk there because of a disability

    Passes are handed out on the first morning, and drivers will let everyone on until then. Timetables go up on our website in August.

    ## The Blazer Fund

    Growing out of everything again? The fund gives £85 towards uniform for any child who gets free school meals or is in foster care. Sorry, it's not for pupils at fee-paying schools.

    The money comes as a voucher that works in most supermarkets. And please put name labels in things, because our lost property cupboard is bursting.

    ## Music lessons

    Lessons cost £60 a term, with guitar, brass and drums all on offer this year. Instruments can be borrowed from the music room.

    Your child is exempt from the lesson fee if they're taking an exam course in music, or if your household income is under £19,000 a year.

    ## Getting your forms in

    You must get your forms to us by 15 August if you'd like an answer before term starts. A clear photo taken on your phone is fine.

    No printer? Pop into any school office and they'll run one off for you.

    ## Dates for the diary

    Our second-hand book stall is in the market square on the last Saturday of the holidays. Bring a bag and some small change.

    Term begins on 4 September. Gates open at 8.30am and there'll be tea for any parents who need it.
  rules:
    - question: Can my daughter get a free school bus pass?
      conditions:
        nearest: ["Does your daughter go to her nearest school?", "they go to their nearest school"]
        young: ["Is your daughter under 8?", "they're under 8"]
        two: ["Does your daughter live more than 2 miles from her school?", "live more than 2 miles from it"]
        three: ["Does your daughter live more than 3 miles from her school?", "they live more than 3 miles from it"]
        disability: ["Does a disability prevent your daughter from walking to school?", "they can't walk there because of a disability"]
      formula: nearest and ((young and two) or three or disability)
    - question: Any chance of some money towards my kid's school clothes?
      conditions:
        meals: ["Does your child get free school meals?", "gets free school meals"]
        foster: ["Is your child in foster care?", "is in foster care"]
        private: ["Is your child a pupil at a fee-paying school?", "pupils at fee-paying schools"]
      formula: (meals or foster) and not private
    - question: Is my child exempt from the music lesson fee?
      conditions:
        exam: ["Is your child taking an exam course in music?", "they're taking an exam course in music"]
        income: ["Is your household income under £19,000 a year?", "your household income is under £19,000 a year"]
      formula: exam or income

- policy: |
    # Family Circle Allowance

    ## About the allowance

    Family Circle Allowance supports people who are bringing up a child whose parents cannot look after them. This is sometimes called kinship care.

    Children often settle better with someone they already know. Around 9,000 families get the allowance at any one time.

    ## Eligibility

    You can get the allowance if:

    * you are the child's grandparent, aunt, uncle or adult sibling
    * the child lives with you at least 5 nights a week
    * a court or social worker approved the arrangement
    * the child is under 16

    ## What you'll get

    The allowance is £138 a week for each child. We add an extra week's money before the child's birthday and another in December.

    Payments are made every other Monday. They are not counted as earnings for tax.

    ## Older children

    The age limit rises for young people who stay on at school or college. You can get the allowance for a child under 20 who is in full-time education, as long as the other conditions are met.

    Careers advisers visit most schools in the spring and are happy to meet carers too.

    ## When we cannot pay

    You cannot get the allowance if either of the child's parents lives in your home, or if you are paid a fostering fee for the child.

    Our welfare rights team can check which other benefits your family might be missing.

    ## Holidays and travel

    You need the social worker's consent to take the child on a trip that is outside the UK or lasts more than 28 days. Consent is not needed if you hold a guardianship order.

    Passports can take several weeks to arrive, so plan well ahead. Take a list of any medicines with you.

    ## Applying and getting support

    You must send form FC1 with the child's birth certificate. We will phone you to confirm that it has arrived.

    Support groups meet monthly in most towns. There is no need to book, and a play worker is there to look after younger children.
  rules:
    - question: Can I get Family Circle Allowance?
      conditions:
        relative: ["Are you the child's grandparent, aunt, uncle or adult sibling?", "you are the child's grandparent, aunt, uncle or adult sibling"]
        nights: ["Does the child live with you at least 5 nights a week?", "the child lives with you at least 5 nights a week"]
        approved: ["Did a court or social worker approve the arrangement for the child to live with you?", "a court or social worker approved the arrangement"]
        young: ["Is the child under 16?", "the child is under 16"]
        older: ["Is the child under 20?", "a child under 20"]
        education: ["Is the child in full-time education?", "is in full-time education"]
        parent: ["Does either of the child's parents live in your home?", "either of the child's parents lives in your home"]
        fee: ["Are you paid a fostering fee for the child?", "you are paid a fostering fee for the child"]
      formula: relative and nights and approved and (young or (older and education)) and not parent and not fee
    - question: Do I need the social worker's permission to take the child on holiday?
      conditions:
        abroad: ["Is the trip outside the UK?", "a trip that is outside the UK"]
        long: ["Will the trip last more than 28 days?", "lasts more than 28 days"]
        order: ["Do you hold a guardianship order for the child?", "you hold a guardianship order"]
      formula: (abroad or long) and not order

- policy: |
    # Community Service Loan Relief

    ## Background

    The State Higher Education Authority offers two kinds of help to people repaying a state student loan: forgiveness and a payment pause.

    Both are free to request. Companies that charge a fee to handle your paperwork are not connected with the Authority.

    ## Loan forgiveness

    Your remaining balance can be forgiven if you have made at least 96 monthly payments and you work full time for a qualifying employer.

    Forgiveness covers both principal and interest. We will mail you a closing statement and notify the credit bureaus.

    ## Qualifying employers

    The following count as qualifying employers:

    * a public school
    * a nonprofit hospital or clinic
    * a state or tribal government agency

    Your human resources office must sign page 2 of the request form. Electronic signatures are accepted.

    ## Payment pause

    You may pause payments if you are unemployed, are on active military duty or are receiving cancer treatment. You cannot take a pause if you have already used 36 months of pauses.

    Interest continues to build during a pause. Use the calculator on our website to see how this will affect your total cost.

    ## Loans in default

    A loan that is in default cannot be forgiven unless you have completed the Fresh Ledger rehabilitation plan. A loan in default can never be paused.

    Our counselors can go over your account with you by phone. Calls usually last about 20 minutes and are confidential.

    ## Submitting a request

    Upload your form through the borrower portal or mail it to the address on your statement. Include your account number on every page.

    Reviews take up to 90 days. You can follow the progress of your request under the Messages tab.

    ## Keeping in touch

    Update your mailing address and email whenever they change. Annual interest statements are sent out by January 31.

    The Borrower Advocate looks into complaints that our service center has not been able to resolve.
  rules:
    - question: Can I get my student loan written off?
      conditions:
        payments: ["Have you made at least 96 monthly payments on your loan?", "you have made at least 96 monthly payments"]
        fulltime: ["Do you work full time?", "you work full time"]
        school: ["Do you work for a public school?", "a public school"]
        hospital: ["Do you work for a nonprofit hospital or clinic?", "a nonprofit hospital or clinic"]
        agency: ["Do you work for a state or tribal government agency?", "a state or tribal government agency"]
        default: ["Is your loan in default?", "A loan that is in default"]
        rehab: ["Have you completed the Fresh Ledger rehabilitation plan?", "you have completed the Fresh Ledger rehabilitation plan"]
      formula: payments and fulltime and (school or hospital or agency) and (not default or rehab)
    - question: Can I pause my loan payments?
      conditions:
        unemployed: ["Are you unemployed?", "you are unemployed"]
        military: ["Are you on active military duty?", "are on active military duty"]
        cancer: ["Are you receiving cancer treatment?", "are receiving cancer treatment"]
        used: ["Have you already used 36 months of payment pauses?", "you have already used 36 months of pauses"]
        default: ["Is your loan in default?", "A loan in default can never be paused"]
      formula: (unemployed or military or cancer) and not used and not default

- policy: |
    # Country Patient Travel Subsidy

    ## About the subsidy

    People in regional and remote areas often travel a long way to see a specialist. The subsidy helps with the cost of fuel, fares and accommodation.

    It is a contribution and may not cover everything you spend. Ask your clinic whether a telehealth appointment would suit you instead.

    ## Who can get it

    To get the subsidy you need to:

    - be a permanent resident of the state
    - have a referral from your GP
    - be travelling more than 100 km each way, or be travelling for dialysis

    ## Rates

    We pay 34 cents a kilometre for a private car, or the economy fare for a train or coach. Overnight stays are paid at $70 a night.

    Many large hospitals have low-cost units nearby. The social work desk can give you a list.

    ## Bringing someone with you

    We will pay for an escort to travel with you if your own subsidy has been approved and either you are under 18 or your doctor has certified that you need help on the journey.

    Escorts should bring their own medicines and enough clothing for a few extra days in case plans change.

    ## What isn't covered

    The subsidy isn't payable for:

    - cosmetic surgery
    - trips that an insurer is paying for

    Ambulance transfers between hospitals are booked by the ward, and you won't need to fill in a form.

    ## Lodging a claim

    You must lodge your claim within 12 weeks of the appointment. Have the specialist's receptionist stamp it before you leave, and attach your receipts.

    We pay into your nominated account, generally within a fortnight. Claims can be slower over the summer holidays.

    ## Before you set off

    Check road conditions, particularly in the wet season. Carry water and let someone know when you expect to arrive.

    Our liaison officers can help you plan the trip and find your way around the hospital.
  rules:
    - question: Is my trip to the specialist covered by the travel subsidy?
      conditions:
        resident: ["Are you a permanent resident of the state?", "be a permanent resident of the state"]
        referral: ["Do you have a referral from your GP?", "have a referral from your GP"]
        far: ["Are you travelling more than 100 km each way?", "travelling more than 100 km each way"]
        dialysis: ["Are you travelling for dialysis?", "travelling for dialysis"]
        cosmetic: ["Is your trip for cosmetic surgery?", "cosmetic surgery"]
        insurer: ["Is an insurer paying for your trip?", "trips that an insurer is paying for"]
      formula: resident and referral and (far or dialysis) and not cosmetic and not insurer
    - question: Will they pay for someone to come along with me?
      conditions:
        approved: ["Has your own travel subsidy been approved?", "your own subsidy has been approved"]
        minor: ["Are you under 18?", "you are under 18"]
        certified: ["Has your doctor certified that you need help on the journey?", "your doctor has certified that you need help on the journey"]
      formula: approved and (minor or certified)

- policy: |
    # Front Door Deposit Loan

    ## How it works

    We lend you up to 15% of the price of a home to put towards your deposit. You take out an ordinary mortgage for the rest.

    There is no interest for the first 6 years. After that you pay 2% a year, collected monthly by direct debit.

    ## Who can borrow

    You must be a first-time buyer with a household income of £65,000 a year or less.

    If you have owned a home before, you can still borrow if you lost it in a divorce or separation. The same income limit applies.

    ## The home you buy

    The loan is only available for a home that costs no more than £280,000 and will be your main residence. You cannot use it for a home bought at auction.

    We recommend getting a survey before you commit. A lender's valuation will not tell you about damp, wiring or the state of the roof.

    ## Steps to buying

    Speak to a mortgage adviser, then send us the property information form. We will issue a letter for your solicitor within 4 working days.

    You must pay your own legal fees and removal costs, so remember to budget for them.

    On completion day we send the money directly to your solicitor. The estate agent will tell you when to collect the keys.

    ## Letting your home

    You cannot let the home to tenants unless you have lived in it for at least 2 years and your mortgage lender has agreed. Members of the armed forces who are posted away need only the lender's agreement.

    Buildings insurance policies differ, so read yours before anyone else moves in.

    ## Paying off the loan

    The loan runs for 25 years. You can make extra payments at any time through your online account.

    We send a statement every April showing what you have paid and what is left.

    ## Questions

    Our advisers hold drop-in sessions at the central library on Wednesday mornings. They cannot recommend a particular bank or solicitor.
  rules:
    - question: Could I get the Front Door loan for the place I want to buy?
      conditions:
        first: ["Are you a first-time buyer?", "a first-time buyer"]
        income: ["Is your household income £65,000 a year or less?", "a household income of £65,000 a year or less"]
        divorce: ["Did you lose a previous home in a divorce or separation?", "you lost it in a divorce or separation"]
        price: ["Does the home cost £280,000 or less?", "costs no more than £280,000"]
        main: ["Will the home be your main residence?", "will be your main residence"]
        auction: ["Are you buying the home at auction?", "a home bought at auction"]
      formula: (first or divorce) and income and price and main and not auction
    - question: Can I rent out the house I bought with the deposit loan?
      conditions:
        lived: ["Have you lived in the home for at least 2 years?", "you have lived in it for at least 2 years"]
        lender: ["Has your mortgage lender agreed to you letting the home?", "your mortgage lender has agreed"]
        forces: ["Are you a member of the armed forces who is posted away?", "Members of the armed forces who are posted away"]
      formula: (lived or forces) and lender

- policy: |
    # Household Rates Relief

    ## Your bill

    Household rates pay for local services such as bin collections, street lighting and libraries. Bills go out in March and are split into 10 instalments.

    The amount depends on the valuation band of your property. You can look up the band on our website.

    ## Who can get relief

    You can get Household Rates Relief if you are named on the rates bill and one of these applies:

    * your income is less than £260 a week
    * you get Daily Support Allowance
    * you are a care leaver under 25

    Relief reduces your bill by up to 80%. It is taken off your instalments rather than paid to you.

    ## Savings and property

    You cannot get relief if you have more than £12,000 in savings, unless you are 67 or over. Relief is never given on a second home.

    We may compare the figures you give us with records held by other public bodies. Our privacy notice explains how.

    ## Empty homes

    An empty home is exempt from rates altogether if the owner has moved into a care home or is in prison. It is also exempt where the owner has died, so long as the death was less than 12 months ago.

    It is sensible to turn off the water in an empty property and have the post redirected.

    ## Applying for relief

    Use the online form or ask us to post one. You must include 2 months of bank statements.

    Keep paying your current instalments while you wait. We will send a revised bill and refund anything you have overpaid.

    ## Changes and penalties

    You will be fined £70 if you report a rise in your income more than 21 days after it happens and you were given too much relief as a result. We do not fine anyone who was in hospital when the report was due.

    The quickest way to tell us about a change is through your online account.

    ## Appeals

    Write to us first, explaining why you think the decision is wrong. If we do not agree, the Rates Tribunal will hear your case free of charge.
  rules:
    - question: Am I eligible for Household Rates Relief?
      conditions:
        named: ["Are you named on the rates bill?", "you are named on the rates bill"]
        income: ["Is your income less than £260 a week?", "your income is less than £260 a week"]
        allowance: ["Do you get Daily Support Allowance?", "you get Daily Support Allowance"]
        leaver: ["Are you a care leaver?", "you are a care leaver"]
        young: ["Are you under 25?", "under 25"]
        savings: ["Do you have more than £12,000 in savings?", "you have more than £12,000 in savings"]
        age: ["Are you 67 or over?", "you are 67 or over"]
        second: ["Is the property a second home?", "a second home"]
      formula: named and (income or allowance or (leaver and young)) and (not savings or age) and not second
    - question: Is my aunt's house exempt from rates?
      conditions:
        empty: ["Is your aunt's house empty?", "An empty home is exempt"]
        care: ["Has your aunt moved into a care home?", "the owner has moved into a care home"]
        prison: ["Is your aunt in prison?", "is in prison"]
        died: ["Did your aunt die less than 12 months ago?", "the owner has died, so long as the death was less than 12 months ago"]
      formula: empty and (care or prison or died)
    - question: Will I be fined over telling the council that my pay went up?
      conditions:
        late: ["Did you report the rise in your income more than 21 days after it happened?", "you report a rise in your income more than 21 days after it happens"]
        overpaid: ["Were you given too much rates relief as a result of reporting late?", "you were given too much relief as a result"]
        hospital: ["Were you in hospital when the report of your rise in income was due?", "was in hospital when the report was due"]
      formula: late and overpaid and not hospital
