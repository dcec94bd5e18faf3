"""The role head's parameters, from role_training.py. As code, they travel with a saved pipeline."""

MARGIN = 7.5
WEIGHTS = """
?=2.77 ?_and=-0.3 ?_any=0.15 ?_because=-0.06 ?_but=-0.2 ?_do=-0.12 ?_i=-0.63 ?_i'm=-0.05 ?_i've=-0.14 ?_if=-0.12
?_is=-0.22 ?_it=-0.22 ?_it's=-0.04 ?_like=-0.11 ?_no=-0.55 ?_okay=-0.11 ?_or=0.04 ?_so=0.05 ?_that=-0.12 ?_the=0.18
?_um=-0.14 ?_what=0.08 ?_you=-0.08 a=-0.32 a_a=-0.05 a_baby=-0.36 a_bad=0.14 a_big=-0.35 a_bit=-0.77 a_cigarette=-0.85
a_couple=0.25 a_day=-0.44 a_different=0.44 a_doctor=-0.06 a_drink=-0.68 a_family=-0.01 a_few=0.11 a_five=-0.08
a_four=0.29 a_friend=-0.16 a_glass=-0.09 a_good=1.39 a_great=0.74 a_group=-0.01 a_half=-0.36 a_hard=0.13 a_hundred=-0.09
a_i=-0.06 a_job=-0.25 a_lady=-0.11 a_little=0.13 a_long=0.72 a_look=0.44 a_lot=0.74 a_low=0.04 a_man=-0.28
a_minute=-0.16 a_month=-0.91 a_movie=0.01 a_new=-0.09 a_nice=-0.59 a_night=0.02 a_normal=0.04 a_number=0.32 a_one=0.51
a_part=0.26 a_party=-0.33 a_person=0.09 a_plan=-0.07 a_point=0 a_prescription=0.55 a_pretty=-0.06 a_problem=0.08
a_real=0.33 a_really=0.26 a_regular=-0.09 a_row=-0.13 a_scale=-0.06 a_second=0.03 a_short=0.18 a_six=-0.27 a_small=-0.18
a_social=-0.19 a_thing=0.16 a_three=-0.07 a_time=-0.11 a_two=0.24 a_very=-0.15 a_way=0.56 a_week=-0.03 a_while=0.06
a_whole=-0.22 a_year=-0.29 able=-0.33 able_to=-0.34 about=1.55 about_?=-0.17 about_a=-1.21 about_alcohol=0.38
about_all=0.06 about_and=-0.06 about_doing=-0.08 about_drinking=-0.09 about_five=0.32 about_getting=0.09 about_how=0.12
about_in=0.03 about_is=0.03 about_it=-0.49 about_me=-0.19 about_my=-0.25 about_smoking=0.13 about_some=0.36
about_ten=-0.28 about_that=0.48 about_the=0.87 about_this=0.66 about_two=-0 about_um=0.04 about_what=0.3
about_where=-0.12 about_why=0.14 about_you=0.22 about_your=0.58 about_yourself=0.13 absolutely=-0.9 accident=-0.03
account=0.18 across=0.29 act=0.09 active=0.23 activities=0.6 activity=0.53 actual=-0.23 actually=-0.34 actually_be=0.01
actually_i=-0.18 add=0.03 adding=0.09 advice=-0.02 affect=0.04 affects=0.26 afraid=0.28 after=0.52 after_a=-0.13
after_my=-0.06 after_that=-0.04 after_the=0.13 afternoon=0.3 again=0.05 again_?=-0.06 again_and=0.35 against=0.13
age=-0.06 ago=-0.4 ago_and=-0.07 ago_i=-0.15 agree=0.17 ah=-0.07 ahead=0.56 ahead_and=0.13 air=0.02 alarm=0.15
alcohol=1.42 alcohol_?=0.26 alcohol_and=0.19 alcoholic=0.07 all=0.14 all_?=0.2 all_and=0.05 all_day=-0.49 all_i=-0.2
all_in=0.14 all_my=-0.26 all_of=0.34 all_right=-0.58 all_that=0.22 all_the=-0.1 all_these=0.19 all_this=0.03
all_those=0.08 allowed=0.61 almost=0.39 almost_like=0.61 alone=0.21 along=-0.12 already=-0.12 also=0.75 also_a=0.49
altogether=0.11 always=-1.67 always_been=-0.26 am=0.1 am_i=-0.36 amount=0.45 amount_of=0.43 an=-1.09
an_appointment=-0.43 an_hour=-0.44 and=1.03 and_a=-0.7 and_actually=-0.17 and_after=0.07 and_again=-0.24 and_all=-0.08
and_also=-0.03 and_and=-0.61 and_any=0.22 and_are=0.24 and_as=-0.01 and_ask=0.06 and_at=0.56 and_back=0.14 and_be=0.02
and_being=0.23 and_did=0.48 and_do=-0.27 and_even=0.18 and_every=-0.12 and_everything=-0.29 and_for=0.1 and_get=0
and_getting=0.21 and_give=0.28 and_go=-0.11 and_going=0.36 and_got=0.04 and_have=-0.26 and_having=-0.08 and_he=-0.56
and_he's=0.06 and_how=1.06 and_i=-0.25 and_i'd=0.6 and_i'll=-0.31 and_i'm=-0.54 and_i've=-0.29 and_if=0.22 and_in=0.64
and_is=0.16 and_it=0.35 and_it's=0.24 and_just=-0.64 and_kind=-0.42 and_let=0.4 and_like=-0.87 and_make=0.12
and_maybe=0.09 and_me=-0.39 and_my=-0.66 and_no=-0.5 and_not=0.13 and_now=0.39 and_on=0.25 and_one=-0.31 and_other=0.02
and_over=-0.25 and_people=0.18 and_put=-0.23 and_really=0.01 and_said=-0 and_sat=0.15 and_say=-0.69 and_see=-0.61
and_she=-0.72 and_she's=0.11 and_so=-0.35 and_some=0.28 and_sometimes=0.01 and_stop=0.74 and_stuff=-0 and_take=-0.5
and_talk=-0.47 and_tell=0 and_that=-0.13 and_that's=-0.66 and_the=2.44 and_then=-0.81 and_there=0.08 and_there's=0.24
and_they=0.63 and_they're=0.08 and_things=-0.48 and_think=-0.01 and_this=-0.57 and_those=0.2 and_to=0.24 and_uh=-0.65
and_um=-0.32 and_we=-0.4 and_we'll=0.25 and_we're=-0.19 and_what=1.03 and_what's=0.11 and_when=0.32 and_would=0.15
and_yeah=-0.17 and_yet=0.13 and_you=-0.51 and_you'd=-0.02 and_you're=0.84 and_you've=0.37 and_your=0.33 annoying=-0.18
another=0.68 another_thing=0 answer=0.06 anxiety=0.43 any=2.95 any_more=0.07 any_of=-0.11 any_other=0.72
any_thoughts=0.59 any_time=0 anybody=-0.18 anymore=-0.69 anyone=-0 anyone_in=0.17 anything=2.25 anything_about=-0.59
anything_and=-0.12 anything_else=1.2 anything_for=-0.13 anything_i=0.18 anything_like=0.32 anything_new=0.32
anything_that=0.05 anything_to=0.07 anyway=-0.14 anyway_i=-0.02 anywhere=-0.01 apartment=0.01 app=-0.04 apparently=-0.47
appetite=1.43 appointment=-0.53 appreciate=1.13 appreciate_you=0.47 are=1.38 are_a=0.43 are_all=0.03 are_and=0.06
are_going=0.21 are_in=-0.03 are_just=0.19 are_really=0.3 are_some=0.22 are_the=-0.04 are_there=0.05 are_they=0.35
are_you=-0.25 are_your=0.28 area=0.1 aren't=-0.63 arm=0.09 around=0.46 around_and=-0.33 around_the=-0.03
around_you=-0.42 as=0.57 as_a=0.04 as_far=-0.31 as_i=0.25 as_it=-0.66 as_long=-0.15 as_much=-0.11 as_soon=0.08
as_the=-0.03 as_well=0.45 as_you=-0.78 as_your=0.2 ashamed=-0.21 ask=0.99 ask_about=0.14 ask_for=-0.25 ask_her=-0.06
ask_me=-0.15 ask_the=0.16 ask_you=0.36 asked=-0.31 asked_me=-0.16 asked_you=0.04 asking=0.3 asleep=0.31 at=0.01
at_a=-0.4 at_all=0.54 at_first=0.14 at_him=-0.08 at_home=0.68 at_it=-0.03 at_least=-0.18 at_me=-0.43 at_my=0.14
at_night=-0.1 at_nine=0.29 at_one=-0.33 at_risk=0.05 at_school=-0.1 at_some=-0.06 at_ten=-0.12 at_that=-0.18
at_the=-0.04 at_this=0.2 at_two=0.45 at_work=-0.41 at_you=-0.06 at_your=-0.01 ate=-0.14 attempt=0.09 attention=0.07
august=-0.53 available=0.41 avoid=0.36 awake=-0.42 aware=-0.27 aware_of=-0.24 away=-0.87 away_and=-0.02 away_from=0.08
awful=-0.01 baby=0.12 back=-0.01 back_?=0.17 back_and=-0.44 back_at=0 back_here=0.06 back_i=-0.07 back_in=-0.31
back_on=0.1 back_to=0.37 back_you=0.23 bad=-0.07 bad_for=0 bad_i=-0.02 balance=0.05 bank=-0.19 bar=0.05 barely=-0.05
bars=-0.33 based=0.15 based_on=0.15 basically=-0.12 basis=0.16 bath=0.01 be=-0.63 be_a=0.11 be_able=-0.3 be_an=-0.22
be_at=-0.06 be_better=0.37 be_doing=0.09 be_done=-0.16 be_fine=-0.09 be_good=-0.59 be_great=-0.41 be_helpful=0.35
be_here=-0.17 be_honest=-0.37 be_in=-0.21 be_interested=0.22 be_like=0.19 be_more=0.14 be_my=0.12 be_okay=0.18
be_on=-0.11 be_really=0.23 be_some=0.14 be_something=0.06 be_talking=0.02 be_that=-0.43 be_the=-0.49 be_there=0.2
be_very=0.28 be_willing=0.37 be_with=0.04 be_you=-0.21 be_your=0.14 beautiful=-0.19 because=-1.12 because_he=-0.12
because_i=-0.58 because_i'm=-0.3 because_i've=-0.02 because_in=0.04 because_it=0.09 because_it's=-0.09 because_my=-0.06
because_of=0.01 because_the=-0.12 because_there's=-0.17 because_you=0.53 because_you're=0.17 because_you've=-0.14
because_your=0.15 become=-0.3 become_a=-0.18 bed=-0.33 been=1.47 been_?=0.15 been_a=-0.29 been_doing=-0.04
been_drinking=0.06 been_feeling=0.11 been_getting=-0.17 been_going=0.25 been_in=0.07 been_like=0.39 been_on=-0.06
been_out=-0.32 been_there=0.19 been_thinking=-0.35 been_to=-0.36 been_told=0.37 beer=0.29 beers=-0.47 before=0.21
before_?=0.22 before_and=-0.19 before_i=-0.58 before_that=0.31 before_the=0.03 before_we=0.49 before_you=0.33
beginning=-0.29 behavior=-0.01 behaviors=-0.14 behind=0.26 being=1.52 being_a=0.69 being_able=-0.07 being_here=0.02
being_in=-0.32 being_not=0.22 believe=1.13 believe_it=0.5 benefits=0.31 besides=0.44 best=0.25 best_for=-0.1 bet=0.52
better=0.46 better_off=0.22 better_than=0.11 between=-0.14 between_now=0.29 big=0.62 bigger=-0.01 biggest=-0.01
birth=0.16 birthday=-0.3 bit=-0.07 bit_about=1.12 bit_and=0.26 bit_but=-0.05 bit_i=-0.11 bit_more=0.41 bit_of=-0.01
black=-0.4 blood=0.48 blood_pressure=0.14 blue=-0.11 body=0.19 book=-0.38 born=0.08 both=-0.18 both_of=-0.05
bottle=-0.23 bought=-0.45 box=0.04 boy=-0.22 brain=-0.15 break=0.15 breath=0.01 breathe=-0.04 breathing=0.22 bring=0.02
bring_your=0.1 brings=0.22 broken=0.04 brother=-0.12 brother's=-0.04 brought=-0.21 brought_you=-0.17 buddy=-0.46
build=0.32 building=-0.1 bunch=-0.23 bunch_of=-0.21 bus=-0.44 business=0.18 busy=-0.57 but=-1.56 but_also=-0.02
but_as=0.06 but_he=-0.23 but_i=-0.38 but_i'd=0.04 but_i'll=0.14 but_i'm=-0.03 but_i've=-0.15 but_if=0.1 but_in=-0.26
but_it=0.26 but_it's=0.11 but_just=0.31 but_like=0.08 but_no=-0.18 but_not=-0.02 but_now=-0.18 but_on=0.1 but_that=0.19
but_that's=-0.1 but_the=-0.9 but_then=-0.22 but_they=-0.03 but_this=0.27 but_uh=-0.24 but_um=-0.49 but_we=0.14
but_what=0.07 but_when=0.19 but_yeah=0.13 but_you=0.44 but_you're=0.33 but_your=0.11 buy=-0.26 by=0.83 by_myself=-0.12
by_the=-0.4 bye=0.55 c=0.04 calendar=-0.07 call=-0.56 call_her=-0.02 call_it=-0.15 call_my=-0.21 call_that=0.2
call_the=0.19 call_you=0.08 called=-0.03 called_the=0.21 calling=-0.1 calls=-0.04 calm=-0.18 came=0.17 came_back=0.14
came_in=0.05 came_out=0.04 came_to=0.14 can=0.8 can't=-1.22 can't_be=0.41 can't_go=-0.03 can't_really=-0.47
can't_see=-0.09 can_be=-0.71 can_call=-0.29 can_do=-0.25 can_get=0.06 can_go=-0.3 can_have=-0.11 can_hear=0.34
can_help=0.21 can_i=0.07 can_just=0.21 can_kind=-0.26 can_make=0.08 can_really=0.12 can_say=-0.03 can_see=0.21
can_take=0.24 can_talk=-0.34 can_tell=0.09 can_try=-0.06 can_we=-0.16 can_you=-1.71 cancer=0.33 car=-0.37 car_and=-0.05
card=0.84 care=-1 care_about=0.11 care_of=0.14 career=0.05 careful=-0.03 carry=-0.33 carrying=0.28 case=0.38 cat=0.03
catch=-0.03 caught=-0.09 cause=-0.83 cause_i=-0.54 cause_it's=0.12 cause_you=0.1 causing=0.08 center=0.87 certain=-0.4
certainly=0.49 chair=0.27 chance=0.25 change=0.13 change_and=-0.07 change_your=0.01 changed=0.19 changes=0.88
changes_in=0.23 changing=0.05 chart=-0.22 chat=-0.06 check=1.21 check_in=0.4 checked=0.21 checking=0.22 child=0.16
children=0.07 choice=-0.31 choices=0.02 choose=0.06 christmas=-0.23 chuckles=-0.49 church=-0.35 cigarette=-0.8
cigarettes=-0.08 circle=-0.1 class=0.25 classes=0.15 clean=-0.21 clear=0.06 clinic=0.46 clock=-0.58 close=-0.11
close_to=0.04 closed=-0.22 clothes=-0.02 coat=0.01 coffee=-0.55 cold=0.05 college=-0.61 come=-0.16 come_and=-0.62
come_back=0.28 come_down=0.28 come_here=-0.64 come_in=0.55 come_on=0.21 come_out=0.03 come_to=-0.85 come_up=-0.18
comes=-1.12 comes_in=-0.05 comfortable=0.11 coming=0.7 coming_back=-0.52 coming_from=0.09 coming_in=0.74 coming_up=0.26
common=0.48 completely=0.39 concern=0.45 concerned=0.24 concerned_about=-0.01 concerns=0.13 concerns_about=0.11
confidence=0.21 confident=0.03 confident_are=0.05 confused=0.05 connection=0.21 consequences=0.52 consider=0.85
continue=0.32 control=0.13 conversation=0.15 convince=0.21 cook=-0.21 cooking=-0.1 cool=-0.28 cost=0.09 could=1
could_be=-0.3 could_do=-0.25 could_get=0.08 could_go=0.05 could_have=-0.43 could_help=-0.02 could_i=-0.11
could_just=-0.04 could_maybe=0.16 could_probably=-0.19 could_see=0.37 could_talk=0.03 could_tell=0.35 could_you=0.28
couldn't=0.28 couldn't_get=0.04 counselor=0.25 count=-0.19 counter=0.22 counting=-0.05 counts=0.64 couple=-0.81
couple_of=0.02 course=-0.44 cousin=-0.16 craving=0.13 crazy=-0.28 credit=-0.13 cried=-0.07 crisis=0.44 crosstalk=-0.57
cry=-0.19 crying=-0.24 cup=-0.43 cups=-0.56 curious=0.6 cut=-0.3 cut_down=-0.07 cute=0.02 cutting=0.17 dad=-0.35
dad's=-0.27 danger=0.33 dangerous=-0.01 dark=-0.13 date=0.08 daughter=-0.05 day=-0.58 day_?=0.36 day_and=-0.21
day_for=0.02 day_i=-0.25 day_it's=-0.02 day_so=0.15 day_to=0.08 day_when=-0.11 day_you=0.07 days=0.07 days_?=0.18
days_a=0.11 days_and=-0.41 days_i=-0.3 days_i'm=-0.07 dead=0.28 deal=-0.6 deal_with=0.01 dealing=-0.04
dealing_with=-0.13 decide=0.58 decided=0.1 decision=0.65 decisions=0.02 definitely=-2.38 depressed=0.16 depression=0.58
desk=0 diabetes=-0.32 diagnosed=0.08 diagnosis=0.15 did=0.64 did_a=-0.06 did_he=0.26 did_i=-0.38 did_it=0.82
did_she=0.06 did_that=0.03 did_the=-0.09 did_this=-0.24 did_you=0.71 didn't=-0.71 didn't_even=0.35 didn't_get=-0.06
didn't_have=-0.09 didn't_know=0.07 didn't_really=-0.03 didn't_think=-0.1 didn't_want=-0.15 die=-0.31 died=-0.19
diet=-0.3 different=-0.63 different_things=-0.33 difficult=-0.41 dinner=0.27 discuss=-0.52 disease=-0.04 do=-0.78
do_?=0.06 do_a=-0.55 do_about=0.19 do_all=-0.76 do_and=-0.04 do_any=-0.1 do_anything=0.06 do_but=-0.14 do_for=0.14
do_get=0.01 do_have=0.49 do_i=-0.35 do_if=0.32 do_in=0.14 do_is=0.15 do_it=-0.24 do_my=-0.08 do_need=0.01 do_not=-0.05
do_so=0.21 do_some=0.54 do_something=0.14 do_that=-0.24 do_the=-0.44 do_this=0.05 do_those=0.09 do_to=-0.03 do_want=0.08
do_what=-0.68 do_when=-0.22 do_with=0.12 do_you=1.23 doctor=-1.15 does=1.94 does_it=-0.27 does_she=0.52 does_that=0.14
doesn't=-0.87 doesn't_sound=0.18 dog=0.07 doing=0.25 doing_?=0.07 doing_a=0.01 doing_all=-0.62 doing_and=-0.01
doing_it=-0.15 doing_something=0.07 doing_that=-0.09 doing_the=0.08 doing_this=-0.03 dollars=-0.29 don't=-2.28
don't_care=-0.61 don't_do=0.1 don't_drink=0.1 don't_even=-0.01 don't_feel=-0.08 don't_get=-0.63 don't_go=-0.09
don't_have=-0.14 don't_i=-0.13 don't_know=-0.17 don't_like=0.11 don't_need=-0.22 don't_really=-0.61 don't_see=0.01
don't_smoke=0.06 don't_think=0.74 don't_wanna=0.06 don't_want=0.37 don't_you=-0.63 done=0.16 done_in=0.08 done_it=-0.02
done_that=-0.27 done_with=-0.16 door=0.07 dose=0.27 down=-0.15 down_and=0 down_as=-0.03 down_i=-0.07 down_on=-0.11
down_or=0.15 down_the=-0.78 down_to=-0.42 dr=0.72 drank=0.09 draw=-0.31 drink=0.02 drink_and=0.05 drink_like=-0.08
drink_to=0.05 drink_too=-0.07 drinking=1.49 drinking_?=-0.01 drinking_and=-0.23 drinking_at=0.09 drinking_more=0.09
drinking_or=-0.15 drinks=-0.13 drive=0.93 driver=0.14 drives=-0.13 driving=0.41 driving_and=-0.49 drop=-0.33
dropped=0.04 drove=0.03 drug=0.54 drugs=0.28 drugs_?=0.1 drunk=-0.45 dunno=-0.37 during=-0.03 during_the=-0.13
dying=-0.17 each=-0.3 each_other=-0.34 earlier=0.39 early=-0.05 easier=-0.09 easter=-0.36 easy=-0.13 eat=-0.13
eating=1.45 eating_?=0.13 edge=0.02 effect=0.19 effects=0.03 eight=-1.07 eighteen=-0.06 eighty=-0.31 either=0.22
eleven=0.06 else=1.14 else_?=0.31 else_is=-0.14 else_that=0.03 else_you=-0.24 email=-0.28 embarrassing=-0.4
emergency=0.43 end=-0.21 end_of=-0.11 end_up=-0 ended=0.01 ended_up=0.01 ending=0.16 ending_your=0.1 energy=0.84
english=-0.4 enjoy=-0.01 enjoy_it=0.03 enjoyed=0.04 enjoying=0.09 enough=0.17 entirely=0.08 especially=-0.37 even=1.12
even_a=0.15 even_have=-0.07 even_if=-0.18 even_know=0.41 even_the=-0.2 even_though=0.06 even_when=-0.15 evening=-0.22
evenings=-0.03 eventually=-0.01 ever=1.5 ever_get=0.12 ever_had=0.25 every=0.36 every_day=-0.13 every_night=0.65
every_time=-0.45 everybody=-0.29 everybody's=-0.02 everyone=0.27 everyone's=-0.32 everything=-0.52 everything's=0.15
everything_and=0.03 everything_i=-0.03 evidence=0.05 exactly=-1.17 exactly_what=-0.14 exam=0.59 example=0.19
excited=-0.19 exciting=-0.33 exercise=0.41 expect=-0.15 experience=0.45 explain=-0.14 extra=-0.16 eyes=-0.16 face=-0.42
fact=0.37 fact_that=0.28 fair=0.34 fair_enough=0.42 fall=0.08 fall_asleep=-0.09 falling=0.33 falls=0.24 family=0.48
fantastic=1.62 far=-0.77 far_as=-0.31 far_away=-0.6 fast=0.28 father=-0.37 fault=-0.11 february=-0.13 feel=0.81
feel_a=-0.15 feel_better=0.35 feel_it=0.01 feel_like=0.08 feel_so=-0.03 feel_that=-0.13 feeling=1.7 feeling_like=0.14
feelings=0.11 feels=0.9 feels_like=1 feet=-0.06 fell=-0.14 felt=-0.3 felt_like=0.03 few=0.08 few_days=0.29
few_times=-0.13 fifteen=-0.21 fifty=-0.27 fight=0.01 figure=-0.12 figure_out=-0.09 fill=0.21 filled=0.05 filled_out=0.16
find=0.55 find_a=0.1 find_out=0.39 finding=-0.19 fine=-0.71 fine_and=-0.03 fine_i=-0.05 fine_i'm=-0.13 finish=0.18
finished=-0.31 fire=-0.15 first=0.46 first_and=-0.02 first_it=-0.01 first_time=-0.1 fish=-0.22 fit=0.77 fit_in=0.05
fits=0.54 five=-0.37 five_or=0.03 five_years=-0.06 floor=0.11 focus=0.27 focus_on=0.08 folks=0.35 follow=0.03
follow_up=0.12 following=0.04 food=-0.34 football=0.08 for=1.22 for_a=-0.37 for_about=-0.63 for_an=0.23 for_coming=1.17
for_for=-0.03 for_her=0.11 for_him=-0.28 for_it=-0.17 for_like=-0.31 for_me=-0.11 for_my=-0.3 for_myself=-0.12
for_now=0.22 for_one=-0.31 for_some=-0.36 for_something=0.11 for_sure=-1.38 for_telling=0.58 for_that=0.42 for_the=0.35
for_this=-0.12 for_two=-0.16 for_years=-0.37 for_you=2.38 for_your=0.14 for_yourself=0.07 forever=0.13 forget=0.04
forgot=-0.13 form=0.45 form_you=-0.01 fortnight=-0.23 forty=-1.34 forward=-0.05 forward_to=0.16 found=0.13
found_out=-0.08 found_the=0.07 four=-0.57 four_and=0 four_days=-0.35 four_hours=-0.04 four_times=-0.2 four_years=-0.04
fourteen=0.01 free=-0.13 friday=-0.22 friday_and=-0.1 fridays=0.02 fridge=-0.41 friend=-0.54 friends=0.75
friends_and=0.15 friends_are=0.01 friends_or=-0.09 friends_that=0.27 friends_who=0.25 friends_with=-0 frightened=0.09
from=1.6 from_a=0.04 from_here=0.13 from_me=-0.01 from_my=0.14 from_now=-0.12 from_that=-0.09 from_the=0.77
from_what=0.09 from_you=0.2 from_your=0.32 front=0.22 front_of=-0.12 full=-0.02 fun=0.82 funny=-0.02 further=-0.24
future=-0.06 game=-0.82 games=-0.08 garage=-0.1 garden=-0.15 gas=0.09 gate=-0.19 gave=-0.07 gave_me=-0.27 general=-0.3
get=-1.01 get_a=0.71 get_an=-0.44 get_back=0.07 get_home=-0.38 get_in=0.02 get_into=0.1 get_it=0.62 get_me=-0.31
get_my=-0.1 get_off=0 get_on=-0.07 get_out=-0.07 get_some=0 get_that=0.83 get_the=0.23 get_there=-0.11 get_to=0.22
get_up=-0.33 get_you=0.37 get_your=-0.06 gets=0.3 gets_me=-0.26 getting=0.55 getting_a=-0.47 getting_in=0.23
getting_the=0.07 getting_to=-0.2 getting_up=0.31 girl=-0.14 give=0.19 give_it=-0.31 give_me=0.16 give_you=0.59
given=-0.11 gives=-0.12 gives_me=-0.27 gives_you=0.08 giving=0.8 giving_up=0.15 glad=1.08 glad_to=-0.16 glad_you=0.51
glass=0.02 glass_of=0.11 glasses=-0.34 go=-1.24 go_?=0.07 go_ahead=0.14 go_and=-0.09 go_back=-0.27 go_down=-0.38
go_for=-0.09 go_from=0.04 go_home=-0.03 go_i=-0.02 go_in=-0.45 go_on=-0.88 go_out=-0.43 go_over=0.3 go_through=-0.07
go_to=-0.66 go_with=-0.14 goal=0.55 goals=0.26 god=-0.51 god_i=0.07 god_no=-0.35 goes=-0.22 going=-0.44 going_?=0.09
going_and=-0.07 going_back=-0.4 going_in=0.13 going_on=0.1 going_out=-0.17 going_through=-0.02 going_to=0.13 gone=-0.46
gone_i=-0.08 gonna=-0.15 gonna_be=-0.16 gonna_go=-0.05 gonna_have=-0.22 gonna_make=0.03 gonna_take=0.09 gonna_work=0.08
good=0.4 good_and=-0.1 good_at=0.15 good_but=0 good_for=0.01 good_i=0.06 good_idea=-0.23 good_so=-0.17 good_things=0.25
good_time=-0.59 good_to=-0.52 good_um=0.05 got=-0.2 got_a=-0.39 got_in=-0.04 got_into=0.08 got_it=0.62 got_my=-0.07
got_on=0.07 got_some=0.03 got_that=-0.03 got_the=0.94 got_this=-0 got_to=-0.27 got_you=-0.29 gotta=-0.51 gotten=0.15
gp=0.19 grade=-0.58 grades=-0.2 grand=-0.15 great=0.98 great_and=-0.08 great_so=0.1 green=0.27 group=0.2 group_of=-0.2
groups=-0.12 growing=0.01 guess=-0.37 guess_i=0.17 guess_i'll=-0.13 guess_i'm=0.15 guess_it=-0.2 guess_it's=-0.06
guess_just=0.01 guess_that=0.52 guess_you=-0.27 guilty=-0.06 guy=0.44 guys=-0.73 gym=0.16 ha=0.48 habit=-0.28
habits=0.12 had=-0.38 had_a=0.23 had_any=0.06 had_in=-0.1 had_it=0.04 had_my=-0.01 had_one=-0.05 had_some=0.47
had_that=-0.1 had_the=-0.17 had_this=0.02 had_to=-0.48 hadn't=-0.31 hair=-0.06 half=-1.16 half_an=-0.09 half_the=0.11
halfway=0.09 hand=0.68 handle=-0.12 hands=0 hang=-0.58 hang_on=0.32 hang_out=-0.88 hanging=0.09 hanging_out=0.05
happen=0.24 happen_and=-0.04 happen_if=0.1 happen_to=-0.03 happened=0.72 happened_to=0.18 happening=0.13 happens=0.64
happens_to=0.23 happy=1.27 happy_with=0.27 hard=1.18 hard_to=0.15 harder=0.13 hardly=0.12 harm=0.35 has=1.76 has_a=-0.28
has_been=-0.05 has_it=0.38 has_the=0.03 has_to=0.25 hasn't=-0.49 hate=-0.06 have=-0.97 have_?=-0.04 have_a=0.15
have_about=0.04 have_an=-0.37 have_any=0.09 have_been=0.16 have_done=-0.18 have_i=-0.02 have_it=-0.23 have_like=-0.63
have_more=-0.03 have_my=-0.25 have_no=-0.06 have_one=-0.13 have_some=0.26 have_that=-0.15 have_the=-0.18 have_this=-0.29
have_to=-0.77 have_two=-0.07 have_you=1.71 haven't=-0.4 haven't_been=0.07 haven't_had=-0.02 haven't_really=-0.11
having=-0.03 having_a=-0.21 having_an=0.06 having_the=0.29 having_to=0 he=-1.92 he'd=-0.63 he's=-2.39 he's_a=-0.39
he's_got=0.09 he's_in=-0.2 he_did=-0.07 he_didn't=-0.98 he_does=0.06 he_doesn't=0.03 he_got=-0.16 he_had=-0.17
he_has=-0.26 he_just=-0.16 he_said=-0.35 he_says=-0.45 he_was=-0.05 head=-0.1 head_and=-0.11 health=0.23
health_problems=-0.14 healthy=0.01 hear=1.55 hear_it=0.82 hear_that=0.69 hear_you=-0.14 heard=0.34 heard_about=-0.02
hearing=1.22 hearing_you=0.12 heart=0.03 heavy=0.08 held=0.38 hello=-0.28 help=0.18 help_me=-0.73 help_with=0.34
help_you=0.51 helped=0.37 helpful=0.6 helpful_for=0.31 helping=0.46 helps=0.24 helps_you=0.12 her=-0.82 her_?=0.18
her_a=-0.33 her_about=-0.05 her_and=-0.23 her_i=-0.08 her_or=0.06 her_so=0.06 her_that=-0.24 her_the=0.55 her_to=0.16
here=2.45 here's=0.27 here's_the=-0.13 here_?=-0.33 here_and=0.03 here_for=-0.05 here_i=0.12 here_in=0.06 here_on=0.26
here_to=0.55 here_today=0.15 here_you=0.1 hey=-1.07 hi=-0.42 high=0.47 high_school=0.27 him=-0.33 him_?=0.14 him_a=0.24
him_and=-0.3 him_for=-0.26 him_i=-0.01 him_or=-0.05 him_to=-0.02 himself=0.07 his=-1.19 history=-0.15 hit=-0.07
hit_me=-0.05 hm=1.94 hmm=1.37 hmm_and=0.3 hmm_i=-1.13 hmm_mm=0.04 hmm_okay=0.4 hmm_so=0.67 hmm_yeah=-1.64 hold=-0.74
holding=0.06 home=-0.25 home_?=0.23 home_and=-0 home_i=-0.25 home_to=-0.01 homework=-0.04 honest=-0.19 honest_with=-0.08
honestly=0.07 honestly_i=0.46 hope=0.73 hopefully=-0.31 hoping=0.12 hoping_that=0.09 horrible=-0.11 hospital=-0.26
hot=-0.52 hour=-0.31 hour_and=-0.11 hours=-0.38 hours_and=-0.12 hours_of=0.33 house=-0.14 house_and=-0.11 how=3.28
how's=1.59 how's_that=-0.01 how's_the=0.49 how_about=0.17 how_are=-0.15 how_confident=0.11 how_could=0.09 how_did=0.11
how_do=-0.62 how_does=0.03 how_have=0.05 how_how=-0.18 how_i=-0.2 how_important=0.1 how_is=0.13 how_it=-0.33
how_it's=0.49 how_long=0.27 how_many=0.2 how_much=0.71 how_often=0.28 how_that=-0.88 how_to=0.16 how_would=0.1
how_you=0.18 how_you're=0.2 huge=-0.02 huh=0.4 huh_i=-0.04 huh_so=0.29 hundred=-0.77 hundred_and=-0.42
hundred_dollars=-0.16 hungry=-0.26 hurt=0.65 hurt_yourself=0.44 hurting=0.31 hurting_you=0.06 hurting_yourself=0.25
husband=-0.04 i=-6.31 i'd=-2.01 i'd_be=0.29 i'd_been=-0.1 i'd_have=-0.29 i'd_just=-0.23 i'd_like=0.11 i'd_rather=-0.03
i'd_say=-0.87 i'll=-3.7 i'll_ask=0.08 i'll_be=-0.52 i'll_call=-0.27 i'll_come=0.15 i'll_do=-0.26 i'll_get=-0
i'll_give=-0.36 i'll_go=-0.35 i'll_have=-0.61 i'll_i'll=0.07 i'll_just=-0.19 i'll_put=-0.3 i'll_say=0.02 i'll_see=0.46
i'll_take=-0.35 i'll_tell=0.32 i'll_think=-0.45 i'll_try=-0.2 i'm=-3.54 i'm_a=-0.17 i'm_also=-0.25 i'm_at=-0.5
i'm_concerned=0.09 i'm_doing=-0.86 i'm_getting=-0.64 i'm_glad=0.34 i'm_going=0.5 i'm_gonna=-0.43 i'm_good=-0.08
i'm_hearing=0.35 i'm_here=0.22 i'm_i=-0.22 i'm_i'm=0.86 i'm_in=-0.26 i'm_just=-0.3 i'm_kind=-0.27 i'm_like=-0.27
i'm_looking=-0.11 i'm_not=-1.19 i'm_okay=0.21 i'm_on=-0.29 i'm_pretty=-0.22 i'm_really=0.08 i'm_saying=0.18 i'm_so=0
i'm_sorry=1.53 i'm_still=-0.07 i'm_supposed=-0.13 i'm_sure=0.22 i'm_the=0.03 i'm_thinking=-0.14 i'm_trying=-0.31
i'm_up=-0.48 i'm_very=0.54 i'm_wondering=0.93 i'm_working=-0.15 i've=-4.65 i've_always=-0.04 i've_been=-1.25
i've_done=-0.26 i've_got=-0.33 i've_had=-0.43 i've_heard=-0.05 i've_i've=0.12 i've_just=-0.03 i've_never=-0.41
i've_no=-0.05 i've_seen=0.45 i_actually=-0.05 i_also=0.34 i_always=0.09 i_am=0.76 i_and=0.19 i_appreciate=0.62
i_ask=0.63 i_asked=-0.03 i_believe=0.98 i_call=0.02 i_came=-0.13 i_can=0.56 i_can't=-0.52 i_come=-0.29 i_could=-0.2
i_couldn't=0.08 i_cut=-0.13 i_definitely=-0.08 i_did=-1.36 i_didn't=0.72 i_do=0.11 i_don't=-0.87 i_drink=-0.18
i_drop=0.05 i_dunno=-0.1 i_eat=-0.24 i_enjoy=-0.05 i_ever=-0.15 i_feel=-1.01 i_felt=-0.13 i_found=0.12 i_gave=-0.04
i_get=1.72 i_give=-0.04 i_go=0.03 i_got=-0.12 i_gotta=-0.13 i_guess=-0.56 i_had=-1.15 i_hadn't=-0.23 i_hate=-0.01
i_have=-1.05 i_haven't=-0.75 i_hear=0.52 i_hope=0.73 i_i=0.59 i_i'm=0.14 i_i've=-0.01 i_if=-0.05 i_in=-0.16 i_it=0.27
i_it's=0.05 i_just=-1.14 i_keep=-0.42 i_kind=-0.01 i_kinda=-0.04 i_knew=-0.26 i_know=3.08 i_left=-0.13 i_lie=-0.06
i_like=0.16 i_look=0.07 i_looked=-0.13 i_love=-0.05 i_made=-0.13 i_make=0.05 i_mean=-1.03 i_might=-0.05 i_miss=-0.25
i_need=-0.74 i_never=-0.78 i_noticed=0.95 i_only=-0.18 i_probably=-0.06 i_put=-0.21 i_quit=-0.07 i_read=-0.16
i_really=-0.08 i_remember=0.01 i_said=0.14 i_sat=-0.05 i_saw=0.32 i_say=-0.43 i_see=0.95 i_should=-0.83
i_shouldn't=-0.05 i_sleep=-0.14 i_smoke=-0.05 i_smoked=-0.04 i_stand=0.24 i_start=-0.26 i_started=-0.47 i_still=-0.49
i_stood=-0.07 i_stopped=-0.08 i_suppose=-0.82 i_take=-0.52 i_talk=0.21 i_tell=-0.08 i_tend=-0.04 i_think=1.11
i_thought=-0.51 i_told=-0.17 i_took=-0.05 i_tried=-0.12 i_try=-0.12 i_uh=-0.05 i_um=1.11 i_understand=0.93 i_used=-0.48
i_usually=-0.07 i_wanna=0.43 i_want=-0.29 i_wanted=0.24 i_was=-1.44 i_wasn't=-0.09 i_watch=-0.03 i_went=-0.36
i_were=-0.05 i_will=-0.48 i_wish=0.05 i_won't=-0.05 i_wonder=0.42 i_work=0.49 i_would=-0.14 i_wouldn't=-0.65
i_write=-0.19 i_wrote=0.24 i_you=0.12 idea=-0.06 idea_of=0.36 ideas=0.47 if=0.42 if_i=-0.55 if_i'm=-0.72 if_if=-0.25
if_it=0.24 if_it's=-0.53 if_she=0.03 if_that=-0.03 if_that's=-0 if_the=0.69 if_there's=-0.36 if_they=-0.02 if_we=0.72
if_you=-0.26 if_you'd=0.27 if_you're=0.54 if_you've=-0.03 ill=-0.48 imagine=-0.04 impact=-0.28 important=2.07
important_is=0.06 important_that=0.08 important_to=0.25 in=0.77 in_?=0.11 in_a=-0.09 in_and=0.05 in_august=-0.11
in_bed=-0.22 in_case=0.07 in_for=0.04 in_front=-0.14 in_here=-0.12 in_high=0.25 in_his=-0.2 in_i=0.02 in_in=-0.43
in_it=0 in_january=-0.14 in_june=0 in_law=-0.22 in_march=0.02 in_my=0.22 in_on=0.11 in_one=-0.04 in_order=0.07
in_our=-0.21 in_school=0.07 in_terms=-0.59 in_that=-0.42 in_the=-0.68 in_their=-0.02 in_there=0.02 in_this=0.47
in_those=0.11 in_three=0.35 in_to=0.06 in_today=0.5 in_trouble=-0.14 in_two=0.02 in_what=0.24 in_with=-0.01 in_you=0.39
in_your=0.34 including=0.33 infection=0.13 information=0.82 inside=0.06 instead=0.33 instead_of=0.21 interest=0.31
interest_in=0.07 interested=0.58 interested_in=0.32 interesting=0.34 internet=-0.34 into=0.3 into_a=0.06 into_it=-0.3
into_that=-0.08 into_the=-0.12 into_your=0.1 involve=0.19 involved=0.23 involved_in=0.13 is=0.78 is_?=-0.02 is_a=0.08
is_actually=0.14 is_all=-0.05 is_and=0.28 is_fine=0.4 is_for=0.26 is_going=0.04 is_gonna=-0.11 is_i=0.22 is_if=0.12
is_important=0.18 is_in=-0.03 is_is=0.27 is_it=-0.58 is_it's=0.03 is_just=-0.3 is_kind=-0.18 is_like=-0.03 is_my=-0.13
is_not=-0.29 is_one=0.15 is_really=0.85 is_something=0.69 is_that=-0.58 is_the=-0.97 is_there=1.2 is_this=0.33
is_to=0.18 is_uh=0.17 is_um=-0.18 is_very=-0.12 is_what=0.07 is_when=-0.18 is_you=0.14 is_your=-0.12 isn't=0.54
isn't_it=0.49 issue=0.03 it=-0.4 it'd=-0.25 it'd_be=-0.16 it'll=-0.01 it's=-1.39 it's_a=-0.36 it's_about=0.23
it's_all=-0.76 it's_almost=0.2 it's_bad=-0.03 it's_been=0.43 it's_fine=-0.13 it's_four=0.05 it's_going=0.19
it's_gonna=0.22 it's_good=-0.01 it's_got=-0.18 it's_hard=0.58 it's_i=-0.25 it's_important=0.3 it's_in=-0.19
it's_it=-0.12 it's_it's=0.81 it's_just=-1.34 it's_kind=-0.23 it's_like=-0.92 it's_more=-0.21 it's_my=0.51 it's_not=0.43
it's_okay=0.59 it's_on=-0.3 it's_one=0.24 it's_only=0.3 it's_pretty=-0.07 it's_really=0.95 it's_so=-0.68
it's_something=0.63 it's_still=0.14 it's_that=-0.36 it's_the=-0.43 it's_there=-0.67 it's_time=0.52 it's_too=0.03
it's_two=-0.24 it's_uh=0.07 it's_um=-0 it's_very=-0.51 it's_you=0.23 it_?=0.23 it_a=-0.35 it_again=-0.3 it_all=-0.13
it_and=-0.19 it_as=-0 it_at=-0.13 it_back=0.07 it_be=0.5 it_because=0.12 it_been=0.64 it_but=-0.01 it_came=-0.07
it_can=-0.5 it_comes=-0.24 it_could=-0.49 it_did=-0.84 it_didn't=0.41 it_does=0.38 it_doesn't=0.11 it_down=0.74
it_ever=0.24 it_feels=0.21 it_for=0.35 it_from=0.1 it_gets=0.19 it_goes=-0.41 it_got=0.11 it_has=-0.16 it_helps=0.17
it_here=-0.22 it_i=0.1 it_i'm=0.15 it_if=-0.12 it_in=-0.8 it_is=0.59 it_isn't=0.42 it_it=-0.77 it_it's=-0.34
it_just=-0.44 it_kind=-0.26 it_like=-0.04 it_looks=0.44 it_makes=-0.05 it_maybe=-0.07 it_means=-0.08 it_might=1.17
it_now=-0.04 it_okay=-0 it_on=-0.16 it_or=-0.04 it_out=-0.04 it_really=-0.38 it_right=0.2 it_says=0.11 it_seems=-0.11
it_she=-0.15 it_since=0.02 it_so=0.27 it_sounds=2.08 it_takes=-0.03 it_that=0.44 it_that's=-0.35 it_the=-0.26
it_then=-0.29 it_this=0.15 it_to=-0.33 it_too=0.12 it_took=0.03 it_uh=-0.26 it_um=0.13 it_up=-0.37 it_was=-1.7
it_wasn't=-0.07 it_went=0.2 it_when=-0.13 it_will=0.02 it_with=-0.71 it_would=-0.73 it_yeah=-0.67 it_you=0.04 its=-0.19
itself=0.35 january=0.14 job=0.68 job_and=0.17 job_i=0.13 july=-0.12 june=-0.16 just=-1.21 just_a=0.29 just_an=-0.06
just_as=0.34 just_be=-0.05 just_been=-0.09 just_being=-0.19 just_can't=-0.04 just_didn't=-0.29 just_don't=-0.23
just_feel=-0.2 just_for=0.03 just_from=0.11 just_get=0.06 just_go=-0.17 just_gonna=0.06 just_got=-0.08 just_have=0.08
just_i=0.01 just_in=0.05 just_it=-0.16 just_it's=-0.05 just_just=0.13 just_keep=0.08 just_kind=0.32 just_like=-0.79
just_me=-0.12 just_need=-0.01 just_not=-0.24 just_one=-0.22 just_put=0.08 just_really=-0.01 just_said=-0.22
just_say=-0.05 just_sit=0.22 just_so=0.31 just_sort=0.28 just_started=-0.04 just_stop=0.04 just_take=0.07 just_tell=0.1
just_that=0.09 just_the=-0.01 just_to=0.09 just_uh=-0.05 just_want=-0.24 just_wanted=0.21 just_wondering=0.12
just_you=-0.18 keep=0.01 keep_going=-0.11 keep_it=0.38 keep_the=0.14 keeping=0.5 keeps=-0.22 kept=-0.52 kid=-0 kids=1.28
kill=-0.07 kill_me=-0.07 killed=-0.06 killing=0.11 killing_yourself=0.14 kind=-0.53 kind_of=-0.8 kinda=-0.28 kinds=0.12
kinds_of=0.09 kitchen=-0.16 knew=-0.38 knew_that=0.07 knock=0.01 know=-1.82 know_?=-1.32 know_a=0.66 know_about=-0.1
know_and=-0.69 know_as=0.02 know_but=-0.33 know_get=-0.06 know_how=-0.12 know_i=-0.16 know_i'm=0.3 know_i've=-0.15
know_if=0.44 know_it=-0.32 know_it's=0.06 know_just=0.23 know_like=-0.15 know_maybe=0.35 know_my=0.07 know_people=-0.23
know_she=-0.16 know_so=0.01 know_that=0.61 know_that's=0.64 know_the=0.14 know_there=0.22 know_there's=-0.24
know_they=0.69 know_this=0.21 know_to=-0.19 know_uh=-0.23 know_um=0.07 know_we=0.2 know_what=0.95 know_what's=0.11
know_when=-0.24 know_where=0.24 know_who=-0.3 know_why=-0.58 know_with=-0.33 know_you=-0.26 know_you're=0.18
know_you've=-0.18 know_your=0.08 knowing=0.13 knows=0.15 lady=-0.25 laid=-0.11 last=1.64 last_one=0.57 last_time=0.4
last_two=0.16 last_week=-0.15 last_year=0.07 late=0.08 lately=-0.13 later=-0.56 laugh=0.14 laughs=-0.65 law=0.01
lay=-0.04 lead=-0.04 learn=-0.01 least=-0.16 leave=0.91 leave_it=0.16 leave_the=0.09 leaving=-0.01 left=-0.22
left_the=-0.12 legal=0.08 less=-0.09 let=1.01 let's=0.45 let_me=0.96 lets=0.19 letter=-0.03 letting=0.23 level=0.11
levels=0 library=0.12 lie=-0.3 lie_there=-0.09 life=-0.33 life_?=0.05 life_and=0.02 life_i=0.12 life_or=0.03
lifestyle=0.21 light=0.08 like=-2.15 like_?=0.4 like_a=-0.81 like_about=0.29 like_all=-0.07 like_an=-0.42 like_and=-0.04
like_at=-0.07 like_being=-0.17 like_every=0.16 like_five=-0 like_for=0.03 like_four=-0.07 like_getting=-0.16 like_he=0.3
like_how=-0.41 like_i=-0.29 like_i'm=-0.51 like_if=-0.16 like_in=-0.21 like_it=0.41 like_it's=0.43 like_maybe=0.17
like_me=0.02 like_my=-0.1 like_oh=-0.09 like_one=-0.28 like_some=0.16 like_somebody=-0.05 like_something=0.21
like_that=-1.08 like_that's=0.55 like_the=0.4 like_there's=0.08 like_they=-0.28 like_this=1 like_three=-0.11
like_to=1.22 like_two=-0.09 like_um=0.35 like_we=-0.02 like_what=-1.01 like_when=-0.07 like_you=1.23 like_you're=0.63
like_you've=0.34 liked=-0.05 likely=0.04 likes=0.02 limit=0.07 line=-0.65 lines=0.12 link=0.53 list=0.19 listen=-0.06
listen_to=0.13 listening=-0.26 listening_to=-0.36 literally=0.1 little=-0.27 little_bit=0.48 little_more=-0.06
live=-0.46 liver=0.22 lives=-0.22 living=-0.2 long=-0.31 long_ago=0.09 long_as=-0.55 long_time=-0.06 longer=-0.02
look=1.16 look_at=0.26 look_forward=0.11 look_like=0.44 looked=0.2 looked_at=0.06 looking=0.41 looking_at=-0.56
looking_for=0.25 looks=0.37 looks_like=0.8 lose=-0.93 losing=-0.01 lost=-0.22 lot=0.71 lot_and=0.03 lot_i=-0.01
lot_of=1.96 lot_to=0.13 lots=0.85 lots_of=0.85 loud=-0.15 love=0.15 love_to=-0.06 lovely=1.01 low=0.02 lower=0.17
luck=-0.37 lunch=0.44 lying=-0.19 ma'am=-0.6 machine=0.05 mad=-0.08 made=0.39 made_a=0.34 made_it=0.1 made_me=-0.1
made_the=0.04 made_you=0.21 main=-0.28 main_thing=-0.26 mainly=-0.23 major=0.5 make=-0.1 make_a=-0.08 make_it=-0.02
make_sense=0.29 make_some=-0.07 make_sure=0.43 make_that=0.14 make_the=-0.5 make_you=0.09 makes=-0.26 makes_me=-0.41
makes_sense=-0.07 makes_you=0.08 making=-0.18 making_some=-0.04 making_you=0.11 man=-0.83 manage=0.44 manager=0.05
managing=0.12 many=0.24 march=0.01 marijuana=0.46 mark=0.22 married=-0.18 matter=0.04 may=0.62 may_be=0.17 may_not=0.09
maybe=-1.66 maybe_a=-0.57 maybe_four=-0.09 maybe_i=-0.33 maybe_if=-0 maybe_it's=0.15 maybe_just=-0.02 maybe_like=-0.17
maybe_the=0.3 maybe_we=0.27 maybe_you=0.21 me=-3.41 me_?=-0.2 me_a=0.65 me_about=1.25 me_and=-0.4 me_at=-0.07
me_but=0.22 me_for=-0.45 me_he=0.07 me_how=0.47 me_i=0.28 me_i'm=-0.06 me_if=0.07 me_in=0.22 me_it=-0.2 me_it's=-0.16
me_just=0.41 me_like=0.24 me_more=0.16 me_no=-0.04 me_on=-0.13 me_or=-0.01 me_see=0.31 me_so=0 me_some=-0.32
me_that=-0.6 me_the=0.02 me_to=-1.1 me_today=0.4 me_up=-0.05 me_what=0.24 me_when=0.68 me_with=-0.16 me_you=-0.28
meal=-0.09 meals=0.2 mean=-1.76 mean_?=0 mean_i=-0.15 mean_i'm=0.49 mean_i've=0.01 mean_if=-0.05 mean_it=-0.04
mean_it's=-0.28 mean_that=-0.56 mean_that's=-0.1 mean_the=-0.08 mean_this=-0.04 mean_to=0.49 mean_you=-0.08 meaning=0.06
means=0.17 meant=0.04 meant_to=-0.12 medical=0.31 medication=0.32 medications=0.66 medicine=0.04 medicine_and=-0.04
medicines=-0.03 meet=-0.42 meeting=0.6 men=-0.09 mentioned=0.63 mess=0.11 met=-0.12 middle=-0.09 middle_of=0.02
might=1.34 might_be=0.87 might_do=0.04 might_have=0.02 might_not=0.03 milligrams=-0.08 mind=0.5 mind_i=-0.05 mine=-0.64
minute=-0.07 minutes=-0.07 minutes_and=-0.07 miss=-0.01 missed=0.41 missing=0.67 mm=0.2 mm_hmm=0.05 mm_so=0.2
moderate=0.15 mom=0.03 mom's=0.02 moment=0.16 monday=0.29 money=-0.19 money_and=0.07 month=-0.96 month_and=-0.09
months=0.2 mood=0.82 more=-0.21 more_about=0.38 more_information=0.02 more_like=-0.42 more_likely=-0.22 more_of=-0.07
more_than=0.04 more_time=0.07 morning=-1.31 morning_and=-0 mornings=-0.07 most=0.17 most_days=-0.08 most_nights=-0.1
most_of=0.01 mostly=-0.16 mother=-0.44 mouth=0.34 move=-0.1 moved=-0.19 movie=-0.13 moving=0.11 mr=1.01 mrs=0.58
much=-0.21 much_and=0.19 much_as=-0.02 much_for=0.15 much_i=0.46 much_of=-0.03 much_that=0.15 much_you=0.46 mum=-0.15
music=-0.07 must=-0 must_be=0.02 must_have=0.22 my=-7.04 my_brother=-0.22 my_cousin=-0.16 my_dad=-0.1 my_daughter=-0.14
my_doctor=-0.28 my_family=-0.21 my_father=-0.09 my_feet=-0.05 my_first=-0.07 my_friend=-0.09 my_friends=-0.53
my_god=-0.05 my_hand=-0.08 my_head=-0.38 my_house=-0.19 my_husband=-0.06 my_job=0.45 my_life=-0.41 my_mind=0.08
my_mom=-0.3 my_mother=-0.33 my_my=-0.02 my_name=0.46 my_old=-0.01 my_own=-0.3 my_parents=-0.19 my_phone=-0.09
my_roommate=-0.17 my_sister=-0.1 my_son=-0.19 my_teeth=-0.06 my_whole=-0.04 my_wife=-0.31 myself=-1.34 myself_and=-0.04
myself_i=-0.13 myself_in=-0.06 nah=-1.01 name=1.67 name_is=0.47 names=0.03 near=0.2 nearly=-0.08 necessarily=0.34
need=0.53 need_a=-0.01 need_to=1.14 needed=0.47 needs=0.55 needs_to=0.3 neither=-0.62 nervous=-0.02 never=-1.74
never_been=-0.08 never_did=-0.13 never_even=-0.05 never_had=-0.16 never_have=-0.12 never_really=-0.07
never_thought=-0.12 new=0.91 news=0.37 next=0.9 next_day=-0.25 next_time=0.15 next_to=-0.2 next_week=-0 nice=-0.86
nice_to=-0.12 night=0.19 night_and=-0.27 night_i=-0.1 nights=-0.55 nights_i=-0.05 nine=-0.42 nineteen=-0.14 ninety=-0.51
no=-2.06 no_?=0.2 no_but=-0.1 no_god=-0.39 no_i=-0.31 no_i'm=-0.25 no_i've=-0.11 no_it=-0.27 no_it's=-0.65 no_more=-0.11
no_my=-0.07 no_neither=-0.41 no_never=-0.58 no_no=-0.03 no_not=-0.86 no_nothing=-0.84 no_one=-0.21 no_thank=-0.21
no_that=-0.08 no_that's=0.61 no_the=-0.29 no_they=-0.39 nobody=-0.09 nobody's=-0.22 non=0.31 none=-0.24 none_of=-0.36
nope=-1.43 normal=-0.96 normally=-0.19 not=-1.69 not_?=-0.08 not_a=1.14 not_an=-0.07 not_as=0.04 not_at=-0.41
not_be=-0.14 not_being=0.26 not_depressed=-0.05 not_doing=-0.13 not_drinking=0.28 not_even=-0.11 not_for=0.12
not_getting=-0.11 not_go=-0.16 not_going=-0.3 not_gonna=-0.07 not_good=-0.07 not_have=-0.02 not_i=0 not_in=0.4
not_just=0.37 not_like=-0.3 not_my=0.04 not_not=0.12 not_now=-0.12 not_only=0.08 not_ready=-0.11 not_really=-0.88
not_saying=0.02 not_since=-0.24 not_so=0.08 not_something=0.01 not_sure=0.28 not_that=0.01 not_the=-0.55 not_to=-0.91
not_what=0.41 not_with=-0.41 not_yet=0.68 not_you=-0.47 nothing=-0.44 nothing_and=-0.04 nothing_like=-0.25
nothing_to=-0.02 notice=0.41 noticed=0.78 noticed_that=0.13 noticing=0.47 now=-0.35 now_?=-0.04 now_and=0.2 now_i=-0.19
now_i'm=0.04 now_is=0.07 now_it=0.17 now_it's=-0.1 now_so=-0.27 now_that=-0.39 now_the=0.12 now_you=0.05 number=0.97
number_of=0.04 numbers=0.1 nurse=0 o'clock=0.02 obviously=-0.88 october=-0.16 odd=0.13 of=0.87 of_?=0.03 of_a=0.05
of_alcohol=-0.06 of_all=0.15 of_an=-0.24 of_being=0.05 of_cigarettes=0.01 of_course=-0.46 of_different=0.08
of_drinking=-0.03 of_ending=0.06 of_four=0.35 of_friends=-0.35 of_getting=0.1 of_going=-0.12 of_having=-0.08
of_her=-0.03 of_hurting=0.12 of_i=0.13 of_it=-0.45 of_just=-0.05 of_killing=0.16 of_like=0.12 of_looking=-0.13
of_me=-0.31 of_mine=-0.09 of_my=-0.52 of_not=-0.03 of_other=0.07 of_our=0.1 of_people=0.35 of_something=0.02
of_stuff=-0.12 of_suicide=0.36 of_taking=0.03 of_that=-0.81 of_the=0.17 of_them=-0.63 of_these=0.08 of_thing=-0.25
of_things=0.03 of_this=-0.41 of_those=-0.49 of_time=0.27 of_times=-0.32 of_to=-0.28 of_uh=0.21 of_um=0.49 of_us=-0.29
of_weeks=-0.06 of_what=-0.11 of_wine=0.06 of_work=-0.02 of_years=0.24 of_you=0.22 of_your=0.8 off=-0.75 off_and=-0.03
off_dead=0.17 off_i=0.02 off_it=-0.04 off_the=-0.48 offer=0.37 office=-0.21 often=0.72 often_do=0.09 oh=0.45 oh_i=0.22
oh_it's=-0.29 oh_my=-0.05 oh_no=0.59 oh_oh=-0.25 oh_okay=-0.83 oh_that's=-0.31 oh_well=-0.04 oh_wow=0.45 oh_yeah=-1.63
okay=0.51 okay_?=0.42 okay_all=0.14 okay_and=1.68 okay_but=0.23 okay_can=0.19 okay_good=0.4 okay_great=-0.29
okay_how=0.15 okay_i=0.5 okay_i'll=-0.32 okay_i'm=-0.46 okay_if=0.47 okay_is=0.35 okay_okay=-0.14 okay_so=2.73
okay_that=-0.17 okay_that's=-0.24 okay_uh=-0.58 okay_um=0.12 okay_well=1.15 okay_what=0.31 okay_with=0.01 okay_yeah=0.31
okay_you're=0.11 old=0.01 older=-0.7 on=0.41 on_?=0.05 on_a=-0.52 on_and=-0.21 on_at=-0.01 on_for=0.28 on_her=-0.01
on_i=0 on_in=0.19 on_it=-0.35 on_me=-0.19 on_monday=-0.08 on_my=-0.12 on_purpose=0.13 on_sunday=-0.31 on_that=0.18
on_the=-0.41 on_them=-0.09 on_there=0.22 on_this=0.5 on_top=0.03 on_what=0.05 on_you=0.08 on_your=0.37 once=-0.33
once_a=-0.13 once_i=-0.06 one=-0.52 one's=0.73 one_?=-0.27 one_and=0.06 one_at=-0.32 one_day=-0.53 one_for=-0.16
one_hand=0.12 one_i=-0.2 one_in=0.46 one_is=0.04 one_more=0.18 one_of=-0.23 one_one=0.34 one_or=0.01 one_that=-0.17
one_the=0.14 one_thing=0.09 one_time=-0.08 one_to=0.14 one_two=0.11 one_who=-0.17 one_you=0.19 ones=-0.16
ones_that=-0.45 only=0.12 only_one=-0.03 only_that=0.16 only_the=0.17 only_thing=-0.06 open=-0.68 opened=-0.03
opposite=-0.34 option=0.32 options=0.07 or=1.55 or_?=-0.09 or_a=0.8 or_anything=-0.48 or_at=-0.13 or_i=-0.23 or_if=0.05
or_in=0.07 or_is=-0.55 or_just=0.17 or_like=-0.16 or_maybe=0.01 or_not=-0.09 or_of=0.13 or_or=-0.1 or_six=0.03
or_so=-0.19 or_something=-1.99 or_that=0.12 or_the=-0.35 or_three=-0.07 or_two=-0.15 or_um=-0.08 or_what=0.05
or_whatever=-1.21 or_you=-0.09 or_your=0.13 oral=0.87 order=0.07 other=0.93 other_hand=0.22 other_people=0.32
other_side=0.22 other_than=-0.19 other_thing=-0.01 other_things=-0.6 others=0.04 our=0.33 out=-0.21 out_?=0.07
out_a=0.09 out_and=-0.31 out_at=0.02 out_for=0.04 out_in=-0.32 out_of=0.63 out_on=-0.36 out_that=0.07 out_the=0.29
out_there=-0.15 out_to=-0.07 out_what=0.13 out_with=-0.12 outside=0.21 over=-0.45 over_and=-0.32 over_it=-0.09
over_that=-0.11 over_the=0.72 over_there=-0.71 own=-0.01 page=0.08 pain=0.58 paper=-0.14 papers=-0.38 paperwork=0.04
parent=-0.01 parents=0.26 parking=-0.45 part=1.27 part_of=0.98 parties=-0.01 partner=0.01 party=-0.29 party_and=0.01
partying=-0.04 pass=-0.18 passed=-0.06 past=0.42 patch=0.03 patients=0.37 pause=-0.29 pay=-0.54 paying=0 people=0.78
people_and=-0.01 people_are=0.31 people_have=0.07 people_i=-0.06 people_like=0.73 people_that=-0.16 people_think=0.1
people_who=-0.21 people_you=-0.03 per=0.17 percent=-0.8 perfect=0.2 perhaps=0.36 period=0.49 person=-0.26
person_and=0.11 person_i=-0.13 pharmacy=-0.03 phone=0.33 phone_and=0.02 phq=0.27 physical=0.41 physically=0.48 pick=0.57
pick_up=0.39 picked=0.26 picking=0.73 picture=0.08 pictures=0.03 pill=-0.03 pills=-0.24 place=-0.33 place_and=-0.1
places=0.62 plan=1.29 plan_to=0.1 planning=0.06 plans=-0.15 play=-0.01 play_the=-0.07 playing=0.12 please=-0.86
pleasure=0.33 plus=-0.7 point=-0.15 point_where=0.16 poor=-0.21 positive=0.14 possibility=-0.16 possible=-0.17
possibly=0.14 post=-0.1 pounds=-0.12 practice=0.41 pregnant=-0.01 prescribed=0.55 prescription=0.73
prescription_for=0.51 pressure=0.31 pressure_and=0.01 pretty=-1.32 pretty_good=-0.24 pretty_much=-1.02 pretty_well=0.45
probably=-1.88 probably_be=-0.22 probably_the=-0.5 problem=-0.62 problem_i=-0.01 problems=0.03 problems_and=-0.25
problems_with=0.04 program=0.14 promise=1.51 proud=0.15 pull=0.02 purpose=-0.14 push=-0.03 put=-1.03 put_a=-0.14
put_in=0.22 put_it=-0.67 put_me=-0.12 put_my=-0.03 put_on=-0.02 put_that=0.03 put_the=-0.23 put_them=-0.46 puts=-0.04
puts_you=0.09 putting=-0.18 question=-0.08 questionnaire=0.33 questions=0.96 quiet=-0.2 quit=0.61 quit_smoking=0.26
quite=0.83 quite_a=0.26 quitting=0.04 rain=-0.46 raised=-0.02 range=0.11 rather=0.89 rather_not=-0.1 rather_than=0.52
read=-0.98 read_a=-0.03 read_it=-0.21 read_the=-0.07 reading=0.17 ready=0.49 ready_for=-0.23 ready_to=0.08 real=0.21
realize=-0.21 really=-1.23 really_?=-1.54 really_a=0.73 really_appreciate=0.38 really_are=0.54 really_bad=0.06
really_big=0.17 really_do=0.12 really_don't=-0.08 really_good=0.42 really_hard=0.08 really_have=0.04 really_i=-0.03
really_important=0.34 really_is=0.11 really_know=-0.1 really_like=-0.35 really_need=0.27 really_really=0.02
really_think=-0.18 really_thought=-0.2 really_wanna=-0.02 really_want=-0.33 reason=0.47 reason_why=0.14 reasonable=0.43
reasons=0.34 recently=-0.22 recommend=-0.12 record=0.08 red=-0.39 reduce=0.08 reducing=0.03 referral=0.55 regular=-0.52
related=-0.4 relationship=0.26 relax=-0 relaxing=0.12 relief=0.09 remember=-0.36 remember_the=0.07 remind=0.98
remind_me=0.98 report=0.3 research=0.1 respect=-0.19 rest=-0.15 rest_of=-0.12 review=0.26 rice=-0.18 ride=-0.08
right=1.22 right_?=-1 right_and=0.08 right_away=-0.27 right_i=-0.1 right_if=0.12 right_it=0.02 right_now=-0.02
right_okay=0.06 right_right=-0.32 right_so=0.77 right_there=-0.14 right_um=-0.11 right_well=0.7 right_yeah=-0.73
ring=-0.3 risk=0.44 risk_for=0.19 road=-0.43 roll=-0.14 roof=-0.2 room=-0.19 room_and=0.22 roommate=-0.06 round=-0.07
routine=0.15 row=-0.25 rules=0.4 run=0.12 running=0.51 rush=1.01 s=-0.27 sad=-0.2 safe=1.06 safety=0.16 said=0.21
said_i=0.03 said_i'm=-0.09 said_it=-0.01 said_it's=0.35 said_that=0.09 said_the=-0.12 said_to=-0.16 said_well=-0.05
said_you=0.15 same=0.54 same_as=-0.43 same_thing=-0.27 same_time=1.57 sat=0.06 sat_in=0.04 saturday=-0.29 save=-0.08
saw=0.61 saw_the=0.49 say=-0.94 say_a=-0.07 say_and=0.05 say_anything=-0.04 say_i=0.65 say_i'm=0.24 say_it=-0.41
say_it's=0.21 say_that=-0.25 say_the=-0.12 say_to=0.12 say_you=0.2 saying=0.19 saying_it=0.02 saying_that=-0.29
says=-0.39 says_i=-0.01 says_it's=-0.08 scale=0.05 scale_of=-0.14 scared=-0.07 scary=-0.04 scene=0.34 schedule=0.31
school=0.09 school_?=0.09 school_and=0.07 school_for=-0.02 school_i=-0.06 scored=0.13 seat=0.38 second=0.4 see=1.22
see_a=0.35 see_her=0.34 see_how=-0.51 see_i=-0.07 see_if=0.52 see_it=-0.57 see_me=0.58 see_my=-0.09 see_that=0.33
see_the=0.1 see_what=0.39 see_you=-0.26 seeing=0.64 seem=-0.02 seem_to=-0.33 seemed=-0.29 seems=-0.35 seems_like=0.44
seen=1.34 self=-0.23 semester=0.05 send=0.17 sending=0.04 senior=0.44 sense=1.01 sense_that=0.43 sent=-0.34
sent_me=-0.25 sentence=0.3 serious=-0.03 seriously=-0.01 sertraline=0.38 session=0.34 sessions=0.61 set=-0.26
setting=-0.07 seven=-1.23 seven_and=0.01 seventy=-0.46 several=0.13 severe=-0.13 share=0.45 shared=0.04 she=-2.07
she'd=0.2 she'll=-0.29 she's=-2.17 she's_been=-0.07 she's_got=-0.06 she_could=-0.09 she_did=-0.06 she_doesn't=-0.5
she_had=-0.23 she_has=-0.23 she_is=-0.12 she_just=-0.28 she_might=0.71 she_said=0 she_says=-0.16 she_thought=-0.28
she_was=-0.3 she_would=-0.34 sheet=-0.14 shifts=-0.06 shop=0.28 short=0.22 shot=-0.03 should=-0.62 should_be=0.34
should_i=-0.78 shouldn't=-0.68 shouldn't_be=0.23 show=-0.06 show_you=0.29 shower=-0.12 shut=0.09 sick=-0.98 side=0.33
side_effects=-0.26 side_of=0.05 sighs=-1.07 sign=-0.02 significant=0.07 since=-0.45 since_i=0.01 since_like=-0.42
since_the=0.19 since_we=-0.43 since_you=0.19 single=0.15 sister=-0.13 sit=0.4 sit_down=0.25 sit_in=-0.26 sits=0.04
sitting=0.11 sitting_in=-0.14 sitting_on=-0.08 situation=0.12 situations=0.01 six=-0.44 six_months=0.43 six_or=0.23
six_weeks=-0.15 six_years=-0.09 sixteen=0.29 sixty=-0.12 size=-0.72 size_of=-0.64 skills=0.2 sleep=0.97 sleep_?=0.2
sleep_and=0.17 sleeping=0.85 slow=-0.11 small=0.28 smell=0.2 smoke=-0.3 smoked=-0.1 smoker=0.02 smoking=0.82
smoking_?=0.04 smoking_and=-0.33 smoking_is=-0.05 so=1.5 so_a=0.23 so_and=0.21 so_but=0.16 so_do=0.09 so_far=-0.06
so_good=-0.08 so_hard=-0.27 so_how=0.26 so_i=0.01 so_i'd=0 so_i'll=0.06 so_i'm=-0.3 so_i've=-0.15 so_if=0.22 so_in=0.14
so_is=0.21 so_it=0.66 so_it's=-0.2 so_just=0.09 so_let=-0.02 so_let's=0.2 so_like=-0.17 so_many=-0.1 so_maybe=-0.54
so_much=0.07 so_my=0.01 so_now=0.36 so_okay=0.2 so_on=-0.4 so_one=0.21 so_she=0.36 so_so=0.15 so_tell=0.21 so_that=0.15
so_that's=1.12 so_the=1.02 so_then=0.18 so_there=0.25 so_there's=0.15 so_they=-0.15 so_this=0.32 so_tired=-0.26
so_uh=-0.28 so_um=0.9 so_we=0.21 so_we'll=0.05 so_we're=0.22 so_well=0.24 so_what=0.3 so_what's=0.51 so_when=0.17
so_why=0.02 so_yeah=-0.97 so_you=1.68 so_you'd=0.29 so_you're=0.74 so_you've=0.36 so_your=0.31 social=0.25
social_life=0.16 some=2.17 some_good=0.3 some_kind=-0.09 some_more=-0.9 some_of=0.69 some_other=0.24 some_people=0.26
some_some=-0.25 some_sort=-0.08 some_things=0.08 some_time=0.06 somebody=-0.28 somebody's=0.53 somebody_else=-0.18
somebody_is=-0.07 someone=0.13 someone_to=-0.05 someone_who=0.09 something=-0.55 something's=-0.04 something_?=0.08
something_about=-0.03 something_and=-0.27 something_else=-0.17 something_i=-0.12 something_in=0 something_like=-0.56
something_that=0.63 something_that's=0.25 something_to=-0.19 something_you=0.72 something_you'd=0.29 sometime=0.07
sometimes=-0.78 sometimes_and=0.07 sometimes_i=-0.06 somewhere=-0.25 son=-0.15 soon=0.36 sorry=0.58 sorry_i=0.62
sorry_i'm=0.02 sort=0.32 sort_of=0.18 sorts=-0.08 sorts_of=-0.08 sound=0.48 sound_like=0.39 sounds=1.92
sounds_good=-0.89 sounds_like=2.82 sounds_to=0.28 spend=0.18 spending=0.59 spring=-0.04 stairs=0.01 stand=0.45
stand_up=0.13 standing=-0.08 standing_there=-0.05 start=1.21 start_?=-0.07 start_and=0.03 start_to=-0.08 start_with=0.32
started=0.06 started_to=-0.09 starting=0.43 starting_to=-0.09 starts=0.25 state=0.28 stay=0.23 stay_in=-0.09
stay_on=0.21 stayed=-0.11 staying=0.44 stays=0.62 step=0.3 steps=0.05 stick=-0 still=0.12 still_got=-0.08
still_have=-0.04 still_in=-0.05 still_on=-0.19 stomach=0.08 stood=-0.05 stop=-0.08 stop_it=0.05 stopped=-0.28
stopping=0.16 stops=0.08 store=-0.09 story=0.72 straight=0.28 street=-0.16 strength=0.1 stress=-0.11 stressed=0.3
stressful=-0.06 stroke=0.07 stuck=0.03 student=-0.05 students=0.12 study=0.05 stuff=0.88 stuff_and=-0.21
stuff_like=-0.18 stuff_that=0.13 stupid=-0.81 such=-0 such_a=0.07 suddenly=0.26 suggest=-0.24 suggestions=-0.49
suicidal=-0.3 suicide=0.2 suicide_?=0.11 suicide_or=0.18 summer=0.03 sunday=-1.49 sunday_and=-0.23 super=0.06
support=0.6 suppose=-0.58 supposed=-0.37 supposed_to=-0.37 sure=0.08 sure_about=-0.07 sure_i=-0.22 sure_that=0.27
sure_you=0.29 surgery=-0.17 surprised=0.09 symptoms=0.48 system=-0.64 table=0.39 tablet=0.04 tablets=-0.69 take=-0.11
take_a=-0.11 take_care=0.1 take_it=-0.2 take_the=0.06 take_to=0.16 take_you=-0.14 take_your=0.23 taken=0.43 takes=0.03
takes_the=-0.15 taking=-0.43 taking_the=0.1 talk=0.03 talk_about=-0.06 talk_to=0.03 talk_with=-0.03 talked=-0.34
talked_about=0.07 talked_to=-0.42 talking=0.74 talking_about=-0.37 talking_to=0.16 talking_with=0.39 talks=-0.03
tea=-0.73 team=-0.33 teeth=0.53 tell=1.01 tell_her=-0.36 tell_me=3.1 tell_them=-0.05 tell_you=0.06 telling=0.32
telling_me=0.53 telling_you=0.23 tells=0.09 ten=-0.02 ten_minutes=0.63 tend=0.02 tend_to=0.02 term=0.38 terms=-0.6
terms_of=-0.59 terrible=0.17 test=0 text=-0.21 than=0.76 than_a=0.05 than_i=-0.11 than_me=-0.15 than_one=0.31
than_that=0.01 than_the=0.2 than_two=-0.27 than_what=-0.04 thank=-3.29 thank_you=-3.29 thanks=-0.68 thanks_for=0.76
that=1.05 that'd=-0.5 that'd_be=-0.53 that's=-0.15 that's_a=1.34 that's_about=-0.83 that's_all=0.29 that's_been=-0.02
that's_exactly=0.2 that's_fine=0.51 that's_going=-0.24 that's_gonna=0.02 that's_good=0.19 that's_great=0.28
that's_i=-0.03 that's_in=0.04 that's_it=-1.27 that's_just=-0.09 that's_kind=0.17 that's_like=-0.23 that's_my=-0.06
that's_not=0.2 that's_okay=-0.25 that's_one=0.18 that's_really=0.51 that's_right=-0.76 that's_something=0.09
that's_that's=0.2 that's_the=-0.93 that's_very=0.43 that's_what=-0.6 that's_when=-0.29 that's_where=-0.15
that's_why=-0.38 that's_yeah=-0.65 that's_your=-0.16 that_?=-0.16 that_a=0.49 that_again=-0.36 that_all=0.31
that_and=-0.02 that_are=-0.3 that_as=0.23 that_at=-0.38 that_bad=0.29 that_be=0.52 that_because=0.16 that_but=-0.06
that_can=-0.23 that_cause=-0.49 that_come=0.17 that_could=-0.09 that_day=0.28 that_doesn't=-0.44 that_don't=0.14
that_down=-0.89 that_for=-0.09 that_go=0.11 that_goal=0.08 that_goes=0 that_happen=0.05 that_happened=-0.3
that_happens=-0.36 that_has=0 that_have=0.54 that_he=0.01 that_he's=0.42 that_i=-0.89 that_i'd=-0.02 that_i'll=-0.55
that_i'm=-0.56 that_i've=-0.42 that_if=-0.03 that_in=0.29 that_is=0.38 that_isn't=-0.07 that_it=-0.13 that_it's=0.17
that_just=0.24 that_kind=-0.38 that_like=-0.32 that_makes=-0.34 that_maybe=-0.18 that_might=-0.01 that_much=-0.06
that_my=-0.41 that_on=-0.31 that_once=-0.01 that_one=-0.53 that_out=0.22 that_people=0.12 that_really=-0.05
that_right=0.16 that_same=0.28 that_she=0.06 that_so=0.18 that_something=0.37 that_sometimes=-0.02 that_sort=-0.37
that_sound=0.66 that_sounds=-1 that_that=0.37 that_that's=-0.51 that_the=0.2 that_there=-0.2 that_there's=0.11
that_they=-0.2 that_they'd=0.02 that_this=0.03 that_to=-0.39 that_too=0.23 that_uh=0.16 that_um=0.45 that_was=-1.13
that_way=-0.39 that_we=0.3 that_what=-0.44 that_when=-0.05 that_where=-0.02 that_will=0.33 that_with=0.11
that_works=0.26 that_would=-1.62 that_yeah=-0.63 that_you=0.97 that_you'd=0.4 that_you're=1.11 that_you've=0.59
that_your=0.16 the=0.61 the_alcohol=-0.15 the_amount=0.09 the_anxiety=0.26 the_baby=-0.07 the_back=-0.14 the_bed=-0.21
the_beginning=-0.38 the_best=-0.11 the_big=0.4 the_blood=-0.04 the_body=0.15 the_box=-0.1 the_bus=-0.49
the_calendar=-0.12 the_car=-0.13 the_card=0.07 the_chair=0.11 the_counter=0.25 the_day=-0.08 the_days=0.07
the_doctor=0.07 the_dog=-0 the_door=0.46 the_drinking=-0.13 the_edge=0.03 the_emergency=0.31 the_end=-0.07 the_exam=0.69
the_face=-0.02 the_fact=0.35 the_family=0.39 the_feeling=0.25 the_first=0.06 the_form=0.22 the_fridge=-0.37
the_front=0.33 the_garage=-0.01 the_good=0.38 the_gp=0.11 the_gym=-0.19 the_hard=-0.13 the_head=-0.22 the_health=-0.06
the_hospital=0.02 the_house=-0.02 the_idea=-0.07 the_in=-0.03 the_internet=-0.34 the_job=0.38 the_kids=0.14
the_kind=0.41 the_kitchen=-0.06 the_last=0.6 the_library=0.12 the_line=-0.46 the_list=0.16 the_little=-0.46
the_main=-0.25 the_medicine=-0.08 the_middle=-0.09 the_moment=0.57 the_money=0.11 the_more=0.23 the_morning=-0.55
the_most=-0.4 the_new=0.09 the_next=-0.01 the_night=-0.15 the_number=0.2 the_nurse=0.28 the_old=0.1 the_one=-0.29
the_ones=-0.51 the_only=-0.01 the_other=-0.12 the_paper=-0.22 the_part=0.2 the_past=0.67 the_people=-0.1
the_pharmacy=-0.07 the_phone=0.31 the_phq=0.27 the_place=-0.02 the_plan=0.28 the_point=0.16 the_problem=-0.58
the_questionnaire=0.2 the_rest=-0.19 the_right=-0.81 the_road=-0.56 the_room=0.11 the_same=-0.78 the_school=-0.23
the_second=0.03 the_side=0.03 the_situation=0.15 the_sleep=-0.03 the_smoking=0.13 the_social=0.13 the_spring=0.02
the_stairs=-0.03 the_summer=-0.06 the_table=0.36 the_the=-0.51 the_thing=-0.9 the_things=0.25 the_thought=0.31
the_three=-0.31 the_time=-0.04 the_two=-0.01 the_urge=0.16 the_very=0.35 the_waiting=0.54 the_way=0.88 the_week=0.44
the_weekend=-0.37 the_weekends=-0.85 the_whole=-1.35 the_window=-0.1 the_work=0.09 the_world=0.11 the_worst=0.22
the_wrong=-0.24 the_you=0.02 their=-0.22 them=-1.68 them_a=-0.12 them_all=0.21 them_and=-0.18 them_i=-0.02 them_in=-0.46
them_to=-0.11 themselves=0.17 then=0.1 then_?=-0.16 then_i=-0.67 then_i'll=0.13 then_i'm=-0.09 then_it=-0.16
then_it's=-0.58 then_like=-0.12 then_my=-0.05 then_she=-0.05 then_that=-0.26 then_the=-0.21 then_there's=0.06
then_they=-0.09 then_um=0.05 then_we=-0.19 then_we'll=0.07 then_what=0.01 then_when=0.02 then_you=-0.6 therapy=-0.01
there=0.2 there's=0.45 there's_a=-0.52 there's_no=1.14 there's_not=0.12 there's_nothing=0.29 there's_one=-0.48
there's_some=-0.03 there's_something=0.04 there's_the=-0.38 there_?=-0.13 there_and=-0.12 there_any=0.18
there_anything=0.55 there_are=0.62 there_at=0.17 there_but=-0.11 there_for=-0.14 there_i=-0.02 there_in=-0 there_is=-0.5
there_that=-0.01 there_was=0.16 there_were=0.22 there_with=-0.07 there_you=-0.88 these=1.68 these_days=0.18
these_things=0.39 they=-1.14 they'd=-0.23 they'll=0.79 they're=-0.41 they're_not=0.09 they've=0.25 they_all=-0.04
they_are=-0.11 they_can=0.15 they_did=-0.05 they_do=0.56 they_don't=-0.35 they_gave=-0.15 they_get=-0.09 they_go=0.22
they_got=-0.23 they_had=0.09 they_have=0.03 they_just=-0.09 they_said=-0.04 they_say=-0.13 they_they=-0.22
they_were=-0.11 they_would=-0.17 thing=-0.95 thing_about=-0.26 thing_and=0.07 thing_for=0.23 thing_i=0.09 thing_is=-0.46
thing_that=0.34 thing_to=0.55 thing_you=-0.05 things=0.47 things_?=0.09 things_about=0.37 things_and=-0.01
things_are=0.16 things_have=0.14 things_i=0.02 things_in=-0.47 things_like=-0.18 things_on=-0.02 things_that=0.29
things_you=0.16 think=0.65 think_?=0.07 think_about=0.14 think_he=-0.16 think_i=-0.7 think_i'm=-0.21 think_if=-0.21
think_is=0.04 think_it=0.89 think_it's=0.12 think_just=-0.11 think_my=-0.02 think_of=-0 think_she=-0.22 think_so=0.14
think_that=-0.73 think_that's=0.18 think_the=-0.05 think_we=-0.06 think_well=0.05 think_would=0.05 think_you=1.19
think_you're=0.16 thinking=0.79 thinking_about=0.3 thinking_of=-0.04 thinking_that=-0.17 thinks=-0.6 third=-0.09
thirty=-0.25 thirty_and=-0.08 this=0.72 this_?=-0.33 this_and=-0.78 this_before=0.17 this_i=0.55 this_is=-0.31
this_it=0.09 this_one=-0.71 this_point=-0.18 this_stuff=-0.21 this_time=0.34 this_was=-0.14 this_week=0.42
this_year=-0.09 those=1.06 those_are=0.07 those_things=0.1 those_two=0.55 though=-0.16 though_you=0.09 thought=0.24
thought_about=0.23 thought_i=-0.1 thought_i'd=-0.02 thought_it=0.01 thought_of=-0.38 thought_that=-0.03
thought_you=-0.21 thoughts=1.64 thoughts_about=0.04 thoughts_of=0.62 thoughts_that=0.12 thousand=0.15 three=-1.52
three_and=0.25 three_days=0.43 three_four=-0.2 three_hours=0.11 three_months=0.67 three_times=-0.14 three_weeks=-0.32
three_years=-0.4 throat=0.18 through=0 through_a=-0.11 through_it=0.31 through_the=0.05 throw=-0.29 throwing=0.18
thursday=-0.36 thursday_and=-0.09 thyroid=-0.17 till=-0.55 till_the=0.05 time=1.09 time_?=-0 time_and=-0.39 time_at=-0.3
time_but=-0.01 time_for=-0.08 time_i=-0.33 time_in=-0.13 time_it=0.22 time_it's=-0.05 time_like=-0.01 time_so=0.04
time_that=-0.08 time_the=0.03 time_to=0.48 time_we=0.08 time_when=-0.06 time_you=0.46 times=0.01 times_a=-0.44
times_and=-0.37 times_when=0.22 tired=0.24 to=1.38 to_?=0.04 to_a=0.02 to_actually=0.06 to_and=-0.13 to_ask=0.68
to_be=-0.29 to_bed=0.11 to_bring=0.04 to_call=-0.33 to_change=0.44 to_check=0.49 to_come=-0.62 to_convince=0.16
to_cut=0.07 to_die=-0.13 to_do=0.55 to_drink=0.09 to_feel=0.41 to_find=0.02 to_five=0.06 to_follow=-0.02 to_get=0.3
to_give=-0.01 to_go=-0.2 to_hang=-0.1 to_happen=0.29 to_have=-0.26 to_hear=0.63 to_help=0.08 to_her=-0.02 to_him=-0.16
to_hurt=0.28 to_i=-0.25 to_if=-0.07 to_it=-0.12 to_just=0.1 to_keep=-0.05 to_kill=-0.06 to_kind=0.04 to_know=0.51
to_let=-0.05 to_like=-0.28 to_look=0.13 to_lose=-0.06 to_make=0.43 to_maybe=0.14 to_me=0.22 to_meet=-0.62 to_move=0.09
to_my=-0.14 to_not=-0.12 to_parties=-0 to_pick=0.45 to_play=-0.23 to_put=0.07 to_quit=0.2 to_really=0.31 to_say=0
to_school=-0.15 to_see=1.3 to_show=0.02 to_sit=-0.62 to_sleep=-0.19 to_smoke=-0.02 to_sort=0.14 to_spend=0.09
to_stand=-0.05 to_start=0.53 to_stay=0.25 to_stop=0.21 to_take=-0.27 to_talk=0.42 to_tell=-0.67 to_ten=0.41
to_that=-0.57 to_the=-1.52 to_them=0.11 to_think=-0.09 to_this=-0.18 to_to=0.26 to_try=0.24 to_um=-0.03 to_use=0.02
to_walk=-0.23 to_what=0.02 to_where=0.06 to_work=-0.15 to_write=0.19 to_you=0.45 to_your=0.63 today=3 today's=0.19
today_?=0.19 today_and=0.39 today_i=0.26 together=0.97 together_and=-0.13 told=0.45 told_me=0.22 told_you=0.02
tomorrow=-1.09 tomorrow_and=-0.09 tonight=0.05 too=0.4 too_and=-0.26 too_i=0.56 too_much=-0.08 too_so=-0.29 took=0.13
took_me=-0.03 top=0.25 top_of=0.22 totally=0.02 touch=0.53 tough=0.16 towards=-0.02 track=-0.05 training=-0.64
treatment=0.48 tried=0.27 tried_to=0.19 trouble=1.21 truck=-0.08 true=-1.72 trust=-0.01 try=-0.65 try_and=0.18
try_that=-0.26 try_to=-0.32 trying=0.08 trying_to=0.07 tuesday=0.3 turn=-0.34 turned=0.44 turning=0.13 turns=0.2
twelve=0.29 twenty=-1.29 twenty_five=-0.13 twenty_minutes=-0.72 twenty_one=-0.08 twenty_six=-0.11 twice=-0.37
twice_a=-0.02 two=-1.67 two_and=-0.01 two_days=-0.22 two_hours=0.15 two_hundred=-0.39 two_in=0.12 two_of=-0.12
two_or=-0.1 two_things=0.1 two_times=0.26 two_weeks=0.19 two_years=-0.14 type=0.77 type_of=-0.03 ugh=-0.59 uh=-1.43
uh_a=0.46 uh_and=0.13 uh_but=-0.15 uh_huh=4.06 uh_i=-0.02 uh_i'm=0.04 uh_i've=-0.09 uh_if=-0.05 uh_in=-0.1 uh_it=-0.13
uh_it's=0.31 uh_no=-0.47 uh_so=0.05 uh_that=-0.26 uh_the=-0.06 uh_to=-0.26 uh_uh=0.18 uh_well=-0.21 uh_what=-0.58
uh_with=0.15 uh_yeah=-0.64 uh_you=0.18 uh_your=0.08 um=-1.61 um_a=-0.56 um_and=0.35 um_but=0.12 um_do=0.09 um_how=-0.07
um_i=-0.23 um_i'd=-0.07 um_i'll=0.12 um_i'm=-0.27 um_i've=-0.15 um_if=-0.47 um_is=-0.07 um_it=-0.11 um_it's=-0.12
um_just=0.36 um_like=-0.29 um_maybe=-0.11 um_my=-0.13 um_no=-0.3 um_not=-0.06 um_okay=-0.39 um_on=-0.38 um_so=-0.02
um_that=0.12 um_that's=-0.05 um_the=0.15 um_there=0.49 um_uh=0.13 um_we=0.23 um_well=-0.31 um_what=-0.15 um_when=0.22
um_yeah=-0.68 um_you=0.24 um_your=0.23 under=-0.41 under_the=-0.44 understand=0.32 understand_that=0.07 understood=-0.17
unintelligible=0.07 unintelligible_?=0.1 university=0.09 unless=-0.08 until=-0.81 until_i=-0.18 up=0.44 up_?=0.14
up_a=0.42 up_an=0.44 up_and=0.09 up_at=-0.12 up_but=-0.07 up_for=-0.4 up_i=-0.08 up_in=-0.58 up_like=-0.05 up_my=0.09
up_on=0.09 up_or=-0.22 up_so=0.02 up_the=-0.53 up_to=0.11 up_um=-0.04 up_with=-0.11 up_your=0.15 upstairs=0.02 urge=0.17
urge_to=0.1 urges=0.41 us=-0.37 us_to=-0.04 use=0.9 use_?=0.1 use_that=-0.11 use_the=-0.07 used=-0.99 used_to=-0.75
useful=0.18 using=0.46 usual=0.07 usually=-0.02 van=0.69 very=-0.4 very_confident=0.02 very_good=0.05
very_important=0.08 very_much=0.19 very_nice=-0.11 very_very=0.08 very_well=-0.19 video=0.17 visit=0 voice=-0.25
wait=-0.59 waiting=-0.01 waiting_for=-0.09 waiting_room=0.05 wake=0.03 wake_up=-0.15 walk=0.45 walked=-0.08 walking=0.1
walks=-0.05 wall=-0.07 wanna=0.16 wanna_be=-0.27 wanna_do=-0.03 wanna_go=-0.03 want=0.48 want_a=-0.05 want_her=-0.11
want_i=-0.01 want_it=-0.02 want_me=-0.08 want_my=-0.04 want_that=-0.22 want_the=0.92 want_to=0.42 want_you=0.51
wanted=0.75 wanted_to=0.47 wanting=1.03 wanting_to=0.73 wants=-0.28 wants_to=-0.54 warm=-0.31 was=-0.89 was_a=-0.93
was_about=0.08 was_an=-0.11 was_at=-0.03 was_doing=0.27 was_drinking=-0.06 was_getting=-0.04 was_going=0.3
was_gonna=-0.02 was_good=-0.44 was_i=-0.12 was_in=-0.07 was_it=0.81 was_just=-0.17 was_kind=0.03 was_like=-0.5
was_my=-0.03 was_on=0.01 was_only=-0.02 was_out=-0.03 was_really=0.11 was_so=-0.37 was_that=0.73 was_the=-0.2
was_there=0.23 was_thinking=-0 was_two=-0.2 was_um=0.04 was_up=-0.21 was_very=-0.32 was_your=0.11 wasn't=-0.5 waste=0.06
watch=0.7 watch_the=-0.11 watched=0.31 watching=0.19 water=-0.74 way=0.15 way_?=0.05 way_and=-0.12 way_i=0.3 way_it=0.03
way_of=0.02 way_that=0.46 way_to=-0.28 way_you=-0.14 ways=0.23 ways_to=-0.04 we=0.61 we'd=0.04 we'll=1.17 we'll_go=0.17
we're=0.35 we're_doing=-0.12 we're_going=-0.16 we've=0.38 we've_got=0.22 we_all=-0.36 we_are=-0.05 we_can=1.51
we_could=0.64 we_did=0.26 we_do=-0.08 we_don't=-0.64 we_go=-0.02 we_got=-0.24 we_had=-0.08 we_have=0.36 we_just=-0.22
we_know=0.51 we_need=0.37 we_talk=0.03 we_talked=0.03 we_we=-0.38 we_were=-0.3 weather=0.06 wedding=-0.68 wednesday=0.01
weed=0.24 week=0.21 week_?=0.14 week_and=0.31 week_i=0.05 weekend=0.13 weekends=-1.29 weekly=0.43 weeks=0.07
weeks_ago=-0.2 weeks_and=0.35 weeks_i=0.04 weight=-0.23 weight_and=-0.13 weird=-0.78 welcome=-0.13 well=-1.51
well_and=0.35 well_as=0.18 well_i=0.36 well_i'm=-0.12 well_i've=0.05 well_if=-0.11 well_it=-0.31 well_it's=0.31
well_let's=0.34 well_maybe=0.13 well_my=-0.23 well_thanks=0.23 well_that=0.58 well_that's=-0.54 well_the=-0.47
well_there's=-0.11 well_uh=-0.3 well_um=-0.02 well_we=-0.13 well_what=-0.77 well_yeah=-0.37 well_you=-0.78
well_you're=0.04 went=-0.39 went_and=0 went_back=-0.25 went_from=-0.03 went_in=-0.07 went_out=-0.05 went_to=-0.04
went_up=0.16 were=0.97 were_a=-0.15 were_able=0.11 were_going=0.02 were_in=0.08 were_talking=0.05 were_there=0.16
were_to=0.02 were_you=0.2 weren't=-0.01 wet=-0.4 what=2.49 what'd=0.51 what's=1.78 what's_been=0.44 what's_going=0.4
what's_in=0.01 what's_it=0.48 what's_that=-0.76 what's_the=0.29 what_?=-0.84 what_about=0.24 what_am=-0.06
what_are=-0.55 what_can=0.17 what_could=0.29 what_did=0.36 what_do=0.3 what_does=0.25 what_else=0.13 what_happened=0.33
what_happens=0.79 what_have=-0.04 what_he=-0.25 what_i=-0.17 what_i'd=-0.04 what_i'm=0.18 what_i've=-0.05 what_if=-0.22
what_is=-0.47 what_it=-0.6 what_it's=0.43 what_kind=0.11 what_made=0.23 what_might=0.28 what_other=0.2 what_she=-0.08
what_that=-0.12 what_the=0.34 what_they=-0.44 what_to=0.17 what_was=1.1 what_we=-0.01 what_we're=0.65 what_were=0.22
what_what=-1.21 what_what's=-0.14 what_would=1.44 what_you=0.18 what_you're=0.14 what_you've=0.23 what_your=0.09
whatever=-1.89 when=0.5 when_?=0.22 when_did=0.48 when_he=0.15 when_i=-0.5 when_i'm=-0.49 when_it=0.02 when_it's=-0.05
when_my=-0.05 when_people=0.27 when_she=-0.15 when_the=0.01 when_they=-0.25 when_we=-0.19 when_you=1 when_you're=-0.63
where=0.46 where's=0.32 where_are=0.45 where_do=0.06 where_i=0.09 where_i'm=-0.12 where_is=-0.29 where_it's=0.08
where_she=0.08 where_the=-0.35 where_to=0.08 where_we=0.05 where_would=-0.02 where_you=0.33 where_you're=-0.31
wherever=0.52 whether=0.29 whether_it's=0.31 which=0.51 which_i=-0.09 which_is=-0.2 which_you=0.08 while=0.39
while_i=0.14 while_i'm=-0.14 while_you're=0.06 white=-0.16 who=0.7 who's=0.76 who_are=0.3 who_can=0.06 who_have=-0.19
who_you=-0.12 whole=-1.77 whole_thing=0.15 whole_time=-0.24 why=0.35 why_do=0.04 why_don't=-0.01 why_i=-0.49
why_i'm=-0.09 why_you=-0.44 why_you're=0.29 wife=-0.27 will=-0.8 will_be=-0.14 will_happen=0.22 will_help=0.14
will_you=-0.05 willing=0.9 willing_to=0.63 window=-0.32 wine=0.04 winter=0.13 wish=0.23 wishing=0.23 with=1.56
with_?=0.08 with_a=-0.97 with_all=0.3 with_friends=0.22 with_her=-0.13 with_him=-0.13 with_his=-0.3 with_it=0.12
with_like=-0.14 with_me=0.54 with_my=-0.72 with_no=-0.2 with_other=0.08 with_people=-0.07 with_some=0.06
with_somebody=0.02 with_that=-0.27 with_the=-0.3 with_them=0.15 with_this=0.31 with_uh=0.26 with_you=1.18 with_your=0.42
within=-0.26 without=-0.28 woman=-0.13 won't=-0.34 won't_be=0.09 wonder=0.71 wonder_if=0.3 wondering=1.5
wondering_if=0.51 word=-0.69 words=0.04 work=-0.36 work_?=-0.19 work_and=-0.13 work_for=-0.15 work_on=0.4 work_out=0.34
work_with=-0.31 worked=0.36 worked_out=0.09 working=0.06 works=0.7 works_for=0.09 world=0.06 worried=0.13
worried_about=0.12 worries=-0.17 worry=0.32 worry_about=-0.05 worse=0.32 worst=0.22 worth=0.14 would=1.47 would've=-0
would_be=-0.8 would_do=-0.16 would_get=-0.09 would_have=0.1 would_help=0.22 would_i=0.02 would_it=0.7 would_like=0.39
would_make=0.04 would_never=-0.25 would_probably=-0.3 would_say=-0.07 would_that=0.14 would_you=1.37 wouldn't=-0.73
wouldn't_be=0.04 wouldn't_have=-0.28 wow=1.69 wreck=0.08 write=-0.35 write_down=0.13 writing=0.38 writing_it=0.46
wrong=0.55 wrong_with=0.18 wrote=-0.17 y=-0.25 yard=0.03 yeah=-0.89 yeah_?=1.06 yeah_all=-0.85 yeah_and=0.22
yeah_because=0.71 yeah_but=-0.24 yeah_cause=-0.03 yeah_exactly=-0.54 yeah_i=-1.86 yeah_i'll=-0.56 yeah_i'm=-0.36
yeah_it=-0.41 yeah_it's=-1.65 yeah_just=-0.06 yeah_like=-0.27 yeah_no=-0.46 yeah_okay=0.5 yeah_so=0.41 yeah_that=-1.26
yeah_that's=-1.81 yeah_the=-0.72 yeah_there's=0.4 yeah_um=-0.27 yeah_well=-0.46 yeah_yeah=1.32 yeah_you=-1.31 year=-0.2
year_and=-0.21 year_i=-0.09 years=-1.84 years_ago=-0.18 years_and=-0.19 years_i=0.05 years_old=-0.14 yep=-1.01 yes=-2.37
yes_and=0.35 yes_i=0.57 yes_please=-0.72 yes_yes=-0.6 yesterday=0.49 yet=1.12 you=5.21 you'd=2.41 you'd_be=0.64
you'd_been=0.2 you'd_like=0.75 you'll=1.63 you'll_be=-0.11 you're=4.66 you're_a=-0.27 you're_at=-0.13 you're_doing=0.23
you're_drinking=0.19 you're_feeling=0.33 you're_getting=0.21 you're_going=-0.07 you're_gonna=-0.1 you're_having=0.09
you're_here=0.48 you're_in=0.09 you're_just=0.08 you're_kind=0.12 you're_not=1.28 you're_on=0.28 you're_really=0.1
you're_right=-0.35 you're_saying=0.13 you're_still=0.27 you're_talking=-0.34 you're_the=0.1 you're_thinking=0.07
you're_trying=0.05 you're_very=0.16 you're_welcome=-1.53 you're_willing=0.18 you're_working=0.08 you're_you're=0.2
you've=4.01 you've_already=0.14 you've_been=0.85 you've_done=-0.01 you've_got=-0.28 you've_had=0.33 you've_noticed=0.05
you've_told=0.1 you've_you've=0.1 you_?=-0.13 you_a=0.79 you_about=0.36 you_actually=0.25 you_again=0.19 you_also=0.31
you_and=-0.08 you_are=-0.73 you_as=0.19 you_at=0.15 you_back=0.33 you_be=0.17 you_because=-0.23 you_been=0.29
you_call=0.06 you_came=0.38 you_can=-0.19 you_can't=-0.34 you_come=0.23 you_could=0.51 you_decide=0.11 you_did=0.69
you_didn't=0.53 you_do=0.19 you_doing=0.1 you_don't=-0.18 you_down=0.37 you_drink=0.16 you_enjoy=0.03 you_ever=0.61
you_feel=1.09 you_feeling=0.15 you_felt=0.14 you_filled=0.12 you_find=0.29 you_first=0.42 you_for=0.98 you_from=0.17
you_get=-0.26 you_give=0.03 you_go=-0.43 you_going=-0.31 you_got=0.4 you_had=0.3 you_have=-0.63 you_haven't=-0.03
you_hear=-0.49 you_heard=0.08 you_how=-0.04 you_i=0.43 you_if=0.16 you_in=0.2 you_is=0.04 you_just=0.16 you_keep=0.07
you_kind=0.27 you_know=-5.88 you_like=1.15 you_look=-0 you_looked=-0.01 you_make=-0.24 you_may=0.05 you_mean=-1
you_mentioned=0.17 you_might=0.64 you_more=0.15 you_need=0.04 you_next=0.15 you_not=0.17 you_notice=0.07 you_now=0.16
you_off=0.23 you_on=0.13 you_or=0.36 you_out=0.18 you_pick=0.2 you_picked=0.2 you_put=-0.18 you_really=0.08
you_remember=0.22 you_said=0.84 you_say=-0.51 you_saying=-0.19 you_see=-0.79 you_seem=0.5 you_should=0.42 you_so=0.71
you_some=0.18 you_something=0.05 you_start=-0.29 you_started=0.26 you_still=0.46 you_stop=-0.21 you_take=0.27
you_taking=0.35 you_talk=-0.1 you_tell=0.02 you_that=0.48 you_the=0.08 you_then=0.29 you_think=0.2 you_thinking=0.09
you_this=0.01 you_thought=0.12 you_to=1.18 you_today=0.25 you_told=0.37 you_too=-1.26 you_try=0.22 you_um=0.11
you_understand=-0.63 you_up=0.16 you_use=0.24 you_wanna=-0.39 you_want=0.36 you_wanted=0.53 you_went=0.19 you_were=1.49
you_what=0.35 you_with=0.18 you_would=-0.35 you_wouldn't=0.14 you_you=-1.1 you_you're=-0.36 you_you've=0.06 young=-0.17
younger=-0.05 your=7.3 your_blood=0.18 your_body=-0.07 your_daughter=0.14 your_doctor=0.24 your_drinking=0.1
your_family=-0.32 your_friends=0.16 your_goal=-0.08 your_goals=0.03 your_gp=0.29 your_hands=0.2 your_head=0.14
your_health=-0.03 your_house=0.27 your_life=0.28 your_mind=0.21 your_mom=0.31 your_mood=0.2 your_own=-0.15
your_parents=0.19 your_smoking=0.08 your_son=0.14 your_thoughts=0.05 your_time=0.37 your_wife=0.18 your_your=-0.76
yours=0.99 yourself=1.42 yourself_?=0.31 yourself_and=0.2 yourself_in=0.21 yourself_on=0.17 yourself_or=0.2 zero=1.03
zero_to=0.47
"""
