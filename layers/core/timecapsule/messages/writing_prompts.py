"""Ideas for someone who does not know what to write."""

from timecapsule.messages.wording import text, text_in

ANOTHER = text_in("idea", "Another")

PROMPTS = (
    text("What does an ordinary day look like right now?"),
    text("Describe the room that you're in."),
    text("What worries you now that you hope will seem small later?"),
    text("Who do you talk to most, and about what?"),
    text("What made you laugh this week?"),
    text("Which song do you keep playing, and why?"),
    text("Make three predictions for the day this arrives."),
    text("What decision are you facing, and which way do you lean?"),
    text("What do you never want to forget about this year?"),
    text("What are you proud of that nobody knows about?"),
    text("What do a coffee, a loaf and your rent cost today?"),
    text("What are you learning at the moment?"),
    text("Which habit do you hope to have dropped by then?"),
    text("What do you hope never changes?"),
    text("Describe someone you love, just as they are today."),
    text("What would you like to hear on a bad day?"),
    text("Ask your future self three questions."),
    text("What's in your pockets or your bag right now?"),
    text("Tell the story behind the last photo that you took."),
    text("What have you changed your mind about lately?"),
    text("What would you try if you couldn't fail?"),
    text("Who deserves your thanks, and for what?"),
    text("Where do you feel most at home?"),
    text("What was the best meal of this month, and who was there?"),
    text("What is everyone talking about these days?"),
    text("Make yourself one promise."),
    text("What is hard right now, and what helps?"),
    text("Write down a family story before it's forgotten."),
    text("Describe a perfect day, ten years from now."),
    text("What are you looking forward to?"),
    text("What's the best advice that you've been given?"),
    text("What small thing makes your day better?"),
)
