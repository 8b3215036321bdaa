"""The stated limits, each set well above real use."""

SEATS = 2_000
# A removed seat frees its place but keeps its number, so that the log stays true.
SEAT_NUMBERS = 20_000
ROUNDS = 1_000
TABLES = 250
NAME_LENGTH = 30
# How often someone may change their own name.
OWN_RENAMES = 3
TITLE_LENGTH = 80
NOTE_LENGTH = 280

QUESTIONS = 200
QUESTION_LENGTH = 200
CHOICES = 8
CHOICE_LENGTH = 80
ANSWER_LENGTH = 500
LARGEST_ANSWER = 999_999_999
# A table's anonymous answers are shown as its own only from this many.
ANSWERS_TO_NAME_A_TABLE = 3
SLIDE_LENGTH = 600
SLIDE_LINES = 12
EARLIER_GROUPS = 8

AGENDA_STEPS = 60
LONGEST_STEP_MINUTES = 240
SPEAKER_NOTES_LENGTH = 2_000
AGENDA_BYTES = 100 * 1024
COMMENTARY_LENGTH = 6_000
LOGO_BYTES = 2 * 1024 * 1024

SHORTEST_ROUND = 30
LONGEST_ROUND = 2 * 60 * 60

MESSAGE_BYTES = 16 * 1024
MESSAGE_NESTING = 8
COMMANDS_PER_SECOND = 20
SOCKETS_PER_SEAT = 8
UPLOAD_BYTES = 50 * 1024 * 1024
# No round starts in a room whose archive is this large, which leaves space for the last one.
ARCHIVE_BYTES_BEFORE_A_ROUND = 40 * 1024 * 1024
