"""One lexicon for each PHQ-9 item, in the words that clients use. Written for this project."""

PHQ9_LEXICONS = {
    "loss of interest": (
        "I don't enjoy anything anymore, nothing is fun, I can't be bothered, lost interest, stopped going, "
        "gave up my hobbies, no motivation, don't care, numb, bored of everything, going through the motions"
    ),
    "low mood": (
        "I feel down, depressed, sad all the time, hopeless, miserable, empty, low, crying a lot, in a dark place, "
        "unhappy, lonely, nothing will get better, what's the point"
    ),
    "sleep": (
        "I can't sleep, lie awake for hours, wake up in the middle of the night, tossing and turning, insomnia, "
        "up too early, nightmares, sleeping all day, can't get out of bed, sleeping pills"
    ),
    "energy": (
        "I'm tired all the time, exhausted, no energy, drained, worn out, wiped out, running on empty, sluggish, "
        "everything is an effort, dragging myself around, burnt out"
    ),
    "appetite": (
        "I'm not hungry, no appetite, forget to eat, skipping meals, food has no taste, lost weight, "
        "eating too much, bingeing, comfort eating, can't stop snacking, put on weight"
    ),
    "worthlessness or guilt": (
        "I'm a failure, worthless, useless, not good enough, I hate myself, it's my fault, guilty, ashamed, "
        "let everyone down, a burden, a disappointment, I blame myself"
    ),
    "concentration": (
        "I can't focus, can't concentrate, my mind wanders, brain fog, read the same page over and over, "
        "keep forgetting things, distracted, zoning out, can't think straight, can't make decisions"
    ),
    "slowed or restless": (
        "I'm moving in slow motion, talking slowly, heavy, like wading through mud, can't sit still, restless, "
        "fidgety, pacing, on edge, jittery, wound up, crawling out of my skin"
    ),
    "thoughts of death or self-harm": (
        "I want to die, better off dead, better off without me, wish I wouldn't wake up, kill myself, end it all, "
        "suicidal, don't want to be here, hurt myself, cutting, overdose, no reason to live"
    ),
}
