"""The word lists, all in lower case, with which names are told from other words."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Names that are nothing else, so they are names in lower case too.
FIRST_NAMES = _words("""
    aaliyah aarav aaron abby abdi abdul abdullah abel abena abigail abraham adaeze adam adebayo adele aditi aditya adnan
    adrian adriana adrienne agatha agnes agnieszka ahmad ahmed ahmet aidan aiden aiko aileen aimee aisha aisling ajay
    akash akira akua alan alana alastair alba albert alberto aldo alec alejandra alejandro alessandro alessia alex
    alexander alexandra alexei alexis alfie alfonso alfred alfredo ali alice alicia alina alisa alisha alison aliyah
    allan allen allie allison alma alonzo alvaro alvin alyssa amal amanda amara amari amelia amelie amina amir amira
    amit amos amrita amy ana ananya anastasia anders andre andrea andreas andres andrew andrzej andy aneta angela
    angelica angelina angelo angie angus anh anika anil anita anjali ann anna annabel anne anneliese annette annie anouk
    anthony antoine anton antonia antonio anwar anya aoife araceli arash archie ari ariana ariel arjun arlene arlo
    armand armando arnav arnold arthur arturo arun asha ashley ashok asif asma astrid aubrey audrey aurelio ava avery
    avi axel ayaan ayesha ayla ayumi azadeh aziz babatunde bao barbara barney barry bart bashir beata beatrice beatriz
    bec becca becky belinda bella ben benedict benito benjamin benny bernadette bernard bernice bernie bert berta bertha
    beth bethany betsy bettina betty bev beverly bex bharat bianca bilal billy bjorn blaise blake blanca bobby bogdan
    bongani bonnie boris brad braden bradley brady brandi brandon brenda brendan brent brett brian brianna brianne
    bridget britney brittany brodie bronwen bronwyn brooke bruce bruno bryan bryce bryony byron caio caitlin caleb
    callie callum calvin cameron camila camille candace candice cara carina carl carla carlo carlos carly carmel carmela
    carmen carole caroline carolyn carrie carys casey caspar cassandra cassie catalina cathal catherine cathy cecil
    cecile cecilia cedric celeste celia celine cesar chaim chandra chantal charlene charles charlie charmaine chelsey
    chen cheryl chiamaka chiara chidi chinedu chinonso chioma chloe chris christa christina christine christopher
    christy ciara ciaran cillian cindy claire clara clare clarence claude claudia claudio clayton clem clifford clint
    clive clyde cody colette colin colleen colm connie connor conor conrad consuelo cora corey corinne cormac cornelius
    courtney craig cristian cristina curtis cynthia cyril cyrus dafydd daisuke dalia damian damien damon dan dana dani
    daniel daniela danielle danny dante daphne dara dario darius darlene darnell darrell darren darryl daryl dave david
    davide deanna deb debbie deborah debra declan deena deepa deepak deirdre delia delphine demetrius denis denise
    dennis derek dermot deshawn desiree desmond devi devin diana diane diego dilys dimitri dina dinesh dirk divya dmitri
    dolores dominic dominique donal donald donna donnie dora doreen dorian doris dorota dorothy doug douglas duane duc
    duncan dustin dwayne dwight dylan eamon eddie edgar edie edith edmund edna eduardo edward edwin effie efrain eiko
    eileen eilidh ekaterina elaine eleanor elena eleni eli elias elif elijah elin elisa elise eliza elizabeth elke ella
    ellen ellie elliot elliott ellis elmer elodie eloise elsa elsie elvira emeka emiko emil emilia emilio emily emma
    emmanuel emmett emre enid enoch enrique enzo eoin eric erica erik erika erin ernest ernestine ernesto ernie esme
    esperanza esra esteban estela estelle esther ethan ethel etienne eugene eugenia eunice eva evan evelyn evie ewa ewan
    ezra fabian fabio fadi faisal farah farhan farid farida fatima fatma fatou faye federico felicia felicity felipe
    felix femi fergus fernanda fernando filip finlay finn fiona fionn floyd folake fran frances francesca francesco
    francine francis francisco francois frankie fred freddie frederick freya frida fritz gabby gabe gabriel gabriela
    gabrielle gail garcia gareth garrett gary gaurav gavin gemma genaro genevieve geoff geoffrey george georgina gerald
    geraldine gerard gerardo gerda gerry gertrude gia gideon gilbert gillian gina gino giorgio giovanni gisela giselle
    giulia giuseppe gladys glenda glenn gloria gonzalez gonzalo goran gordon graciela graeme graham greg gregory greta
    gretchen grzegorz guadalupe guillermo gunnar gurpreet gus gustavo gwen habib hadi hafsa hailey hakim haley halima
    hamid hamish hamza hana hank hanna hannah hans harold harpreet harriet harry haruka haruto harvey hasan hassan
    hattie hayden hayley hector hedwig heidi helen helena helga hemi henrietta henrik henry herbert herman hernandez
    hilary hilda hina hiro hiroshi hoa horace howard hubert huda hugh hugo hussein huy hyun ian ibrahim ida idris ifeoma
    ignacio igor ike ilana ilya imani imelda imogen imran indira ines inez ingrid ira irene irina irma irving isaac
    isabel isabella isabelle isaiah isha isidro isla ismael ismail isobel itzel ivan ivana ivo izzy jacinta jackie jacob
    jacqueline jacques jada jaden jaime jake jakub jalen jamal james jamie jamila jane janek janelle janet janice janine
    janna jared jarrod jasmin jason jasper javier jay jaya jayden jeanette jeanne jed jeff jeffrey jelena jen jenna
    jennifer jenny jens jeremiah jeremy jermaine jerome jerry jess jesse jessica jessie jiayi jiho jill jillian jim
    jimena jimmy jin jing jo joachim joan joanna joanne joao joaquin jocelyn jodie jody joe joel joey johan johanna john
    johnny jolene jon jonah jonas jonathan jordi jorge jose josef josefina joseph josephine josh joshua josiah josie
    joyce juan juana juanita jude judith judy jules julia julian juliana julie juliet julio julius jurgen justin justine
    jyoti kai kaitlyn kaito kamal kamala kamil kara karan kareem karen karim karin karina karl karla karthik kasia
    katarzyna kate katelyn katherine kathleen kathryn kathy katie katja katrina katya kaveh kavita kay kayla kaylee
    kaylie kayode keegan keiko keira keisha keith kelly kelsey kemi ken kendra kenji kenneth kenny kenzo kerry kevin
    khadija khalid khalil khan kiara kieran kieron kim kimberley kimberly kimiko kip kiran kirk kirsten kirsty klaus
    kofi koji konstantin kowalski kris krista kristen kristie kristin kristina kristy krzysztof kurt kwabena kwame kyla
    kyle kylie kyra lachlan laila lakshmi lamar lana lara larissa larry lars laszlo latasha latisha latoya laura lauren
    laurence laurie lawrence layla leah leandro leanne leif leila lena lenny leo leon leona leonard leonardo leonie
    leroy lesley leslie lester leticia lewis lexi leyla liam libby lidia lila liliana lillian lilly lina linda lindsay
    lindsey linh linnea lionel lisa liv liz lizzie lloyd logan lois lola lopez lorcan lorena lorenzo loretta lori lorna
    lorraine lottie lou louis louisa louise lourdes luca lucas lucia luciana lucille lucy ludmila luis luisa lukas luke
    lupe luz lydia lyle lyndon lynn lynne mabel mackenzie maddie maddy madeleine madeline madhu maeve magda magdalena
    maggie mahesh mahmoud maisie maja malcolm malia malik mallory mandy manish manny manoj manuel manuela mara marc
    marcel marcella marcelo marcia marco marcos marcus marek maren margaret margie margo margot maria mariah mariam
    marian mariana marianne maribel marie marietta marilyn mario marion marisa marisol marissa marjorie marko marlene
    marlon marnie marsha marta martha martin martina martinez marty marvin mary maryam masood mateo mathias matilda matt
    matteo matthew mattie maura maureen maurice mauricio mavis maxim maxine maya meera meg megan meghan mehdi mehmet
    mehwish mei mel melanie melinda melissa melvin meredith mia micah michael michaela michele michelle mick miguel mika
    mike mikhail mila mildred milena millie milo mina mindy minh minnie mira miranda miriam miroslav misha mitch
    mitchell mohamed mohammad mohammed mohan moira moises mona monica monique morgan moshe muhammad murat muriel murray
    mustafa myra myrtle nabil nadia nadine nadir naima najib nala nancy nanette naoko naomi narges nasir nasser natalia
    natalie natalya natasha nate nathan nathaniel naveen neal ned neha neil nell nelson nestor ngozi nguyen nia niall
    niamh nicholas nico nicola nicolas nicole nigel nikhil nikita nikki nikola nikolai nikos nils nina nino nirmala
    nisha nita nkechi noah noel noelle nolan noor nora noreen norma norman nuala nuno obinna octavia odette oisin oksana
    olaf oleg olena olga oliver olivia ollie olu oluwaseun omar omari oona ophelia orla orlaith ortiz oscar osman
    osvaldo oswald otis otto owen pablo padma padraig paige paloma pam pamela paola paolo parisa parveen patel patrice
    patricia patrick patsy patti paul paula paulette pauline paulo pavel pawel pedro peggy penelope percy perry pete
    peter petra phil philip philippa phillip phoebe phyllis pia pierre pilar piotr pippa polly pooja pradeep prakash
    pranav preeti priscilla prisha priya priyanka quentin quincy quinn rachael rachel radha rafa rafael rahim rahul
    raisa raj rajesh rajiv rakesh ralph ramesh rami ramon ramona rana randall rania raquel rasheed rashid raul ravi
    raymond rebecca reem reggie regina reginald reid reina rekha remy renata rene renee reuben reza rhea rhiannon rhoda
    rhonda rhys ricardo richard richie rick ricky riley rima rina rita ritchie ritu riya robbie robert roberta roberto
    rochelle rocio rodney rodrigo rodriguez rohan rohit roisin roland rolf romina ron ronald ronan ronnie rory rosa
    rosalie rosalind rosario roshan rosie ross rowena roxana roxanne roy ruben rudy rufus rupert russ russell ruta ruth
    ryan saad saba sabina sabine sabrina sachin sadia sadie saeed sahar sakura sal salim sally salma salman salvatore
    sam samantha sameer sami samir samira sammy samuel sana sandeep sandra sandro sanjay sanna santino saoirse sara
    sarah sasha saul scott seamus sean seb sebastian selena selin selma seo serena sergei sergio seth shabnam shane
    shanice shannon shanti sharif sharon shaun shauna shawn shaz sheila shelby shelley shelly shira shirley shona shreya
    sian sid sidney silas silvia simon simone simran sinead singh siobhan sipho sita sofia sonia sonja sonya sophia
    sophie soraya soren spencer stacey stacy stan stanley staszek stavro stavros stefan stefano stella steph stephanie
    stephen steve steven stewart stuart sumaya sunil sunita suresh susan susana susannah susie suzanne suzy sven
    svetlana sylvia sylvie tabitha taha tahlia takeshi talia tamar tamara tamika tammy tania tanisha tanvir tanya tara
    tarek tariq tasha tatiana taylor ted teodora terence teresa terrence terri terry tess tessa thabo thandi thandiwe
    thea thelma theo theodore theresa thiago thomas tiago tiffany tilly tim timmy timothy tina tobias toby todd tom
    tomas tomasz tommy tomoko toni tony tonya tova tracey tracy trang travis trent trevor tricia trish trisha tristan
    troy trudy tuan tunde tyler tyrone tyson uche ulrich uma umar uriel ursula usha usman valentin valentina valeria
    valerie vanessa vanya varun vasily venkat vera verna vernon veronica vesna vicki vicky vijay vijaya vikram viktor
    vinay vince vincent vinod violeta vito viv vivek vivian vladimir voula waleed wally walt walter wanda wanjiru warren
    wayne wei wendell wendy wes wesley whitney wilbur wilfred william willie wilma winnie winston wiremu wojciech wyatt
    xavier xiao ximena xin yael yan yara yasir yasmin yasmine yesenia yesica yoko yolanda yosef yoshi yousef youssef
    yuki yumi yuna yuri yusuf yvette yvonne zach zachary zack zahra zaid zainab zane zara zeke zelda zeynep zoe zoey
    zofia zoltan zora zosia zoya zubair
""")

# Names that are also words, months, places or brands: names only where the transcript uses them so.
WORD_NAMES = _words("""
    abbey amber angel april archer art ash august aurora austin autumn baker barb basil bea beau beck bell berry bill
    bishop black blessing blossom bob brandy brook brooklyn brown buck bud burns butler candy carol carolina carter cash
    chad charity charlotte chase chelsea cherry chip christian chuck clay cliff cole comfort cook cooper coral cross
    crystal daisy dakota dale dallas dawn dean destiny devon dick dolly don dot drew duke earl ebony eden eve faith fern
    fisher flora florence ford forest fox frank gene georgia ginger glen grace grant gray green grey guy hall hamilton
    harmony harper hazel heath heather herb hill holly hope hunt hunter india iris ivy jack jackson jade jan jasmine
    jean jewel jordan joy jun june juniper king kit lance lane lee lily lincoln long love luna madison margarita marina
    mark mason max may melody mercedes mercy milan miles miller misty mo molly moon nick norm olive opal page paris park
    parker pat patience patty pearl penny phoenix piper poppy porter precious price prudence randy ray reed rex rice
    rich river rob robin rocky rod roger rose rosemary rowan ruby rusty sage sandy santiago savannah scarlett serenity
    sherry sienna sierra skip sky smith sonny star stone storm sue summer sunny sydney tanner teddy trinity victor
    victoria violet virginia wade walker ward wells west white will willow wolf wood woods wren young
""")

MONTHS = _words("""
    april august december february jan january july june march may november october september
""")

RELATIONS = _words("""
    aunt auntie baby boss boy boyfriend brother buddy carer caseworker cat child co-worker coach colleague counsellor
    counselor cousin coworker dad daughter doctor dog eldest ex father fiance fiancee fiancé fiancée flatmate friend
    girl girlfriend grandchild granddaughter grandfather grandma grandmother grandpa grandson housemate husband in-law
    kid landlady landlord lawyer manager mate mom mother mum neighbor neighbour nephew niece nurse officer oldest
    partner pastor priest psychiatrist puppy roommate sibling sister son sponsor spouse stepbrother stepdad stepdaughter
    stepfather stepmom stepmother stepsister stepson supervisor teacher therapist twin uncle wife worker youngest
""")

TITLES = _words("""
    aunt auntie aunty brother coach deacon doctor dr father grandma grandpa imam judge miss mister mr mrs ms mx nurse
    officer pastor prof professor rabbi rev reverend sergeant sister tia tio uncle
""")

SPEECH_VERBS = _words("""
    agreed asked asks called calls died keeps kept killed knew knows mentioned phoned rang said says shouted suggested
    tells texted texts thinks thought told wanted wants yelled yells
""")

# After a name, these make it the name of a place, a test, a method or an illness.
THING_WORDS = _words("""
    academy act airport anxiety approach assessment avenue beach boulevard bridge burden center centre checklist church
    city clinic college county day depression disease disorder drive elementary foundation hall high hospital hotel
    house index inn institute interview inventory island lake law league lymphoma method model palsy period program
    programme protocol questionnaire rating road scale school society springs st stadium station street syndrome
    technique test therapy thyroiditis university valley wort
""")

# And so do these before it.
THING_OPENERS = _words("""
    east fort lake las los mount mt new north port saint san santa south st trader
""")

FUNCTION_WORDS = _words("""
    a about after again all also although always am an and another any anybody anyone anything are as at be because been
    before both but by can could did do does each even every everybody everyone everything first for from had has have
    he her here him his how i if in into is it its just let me might must my never no nobody none not nothing now of off
    on one only or other our out second she should since so some somebody someone something still such that the their
    them then there these they this those though three to two until up us was we were what whatever when where which who
    whoever why with without would yes you your
""")

# Often capitalised, and never taken for a person from their place in a sentence alone.
NOT_NAMES = _words("""
    client clients patient therapist clinician provider practitioner psychologist psychotherapist physician interviewer
    interviewee participant speaker user assistant supporter seeker host guest unknown unidentified interpreter social
    person people man woman male female adult teen teenager student parent parents family couple group caller helper
    member voice system human th cl pt phd psyd md lcsw lpc lmft msw rn iphone ipad phone zoom room name mama mamma mami
    mommy mummy mam mammy ma papa papi pa pop pops daddy nana nan nanna nanay gran granny gramps abuela abuelo amma appa
    baba oma opa yiayia sis bro doc sir madam honey dear darling babe dude kids god lord jesus christ allah buddha dios
    satan heaven bible quran torah mass church communion catholic muslim jewish hindu buddhist baptist lutheran
    methodist mormon monday tuesday wednesday thursday friday saturday sunday today tonight tomorrow yesterday morning
    christmas easter thanksgiving halloween ramadan eid diwali hanukkah passover lent year valentine okay ok oh ah uh um
    hmm mm mhm yeah yep yup nope well right sure sorry thanks thank please hi hello hey bye goodbye good great fine
    alright wow anyway maybe like look listen see wait gosh work home life time part half allegra zoloft prozac lexapro
    celexa paxil effexor cymbalta wellbutrin zyban chantix xanax ativan klonopin valium ambien lunesta adderall ritalin
    concerta vyvanse strattera abilify seroquel risperdal zyprexa latuda lamictal depakote lithium lyrica buspar remeron
    trazodone sertraline suboxone narcan antabuse vivitrol percocet vicodin oxycontin tylenol advil aleve panadol
    benadryl nyquil claritin zyrtec ozempic nicorette viagra pepper alzheimer parkinson crohn asperger tourette
    huntington hodgkin hashimoto lyme covid medicare medicaid google facebook instagram tiktok snapchat youtube twitter
    reddit tinder netflix amazon uber apple siri alexa walmart target costco tesco asda walgreens starbucks mcdonald
    macca disney coke pepsi xbox excel america american canada mexico england english britain british ireland irish
    scotland wales australia europe africa asia china chinese japan france french germany german spain spanish italy
    italian poland polish greek mandarin arabic nigeria iraq afghanistan texas california florida ohio london auckland
    chicago boston seattle denver houston toronto vegas army navy
""")
