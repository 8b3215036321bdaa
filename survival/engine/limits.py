"""The stated limits, each set well above real use."""

SEATS = 2_000
# A removed seat frees its place but keeps its number, so that the log stays true.
SEAT_NUMBERS = 20_000
ROUNDS = 1_000
# A live room looks back over this many, so that the thousandth costs no more than the twentieth.
ROUNDS_AT_HAND = 20
TABLES = 250
GROUPS = 250
NAME_LENGTH = 30
# How often someone may change their own name.
OWN_RENAMES = 3
TITLE_LENGTH = 80
NOTE_LENGTH = 280
NOTES = 5_000
OFFER_NOTE_LENGTH = 140
CHAT_LENGTH = 280
PLAN_POINTS = 6
PLAN_POINT_LENGTH = 140
# These count all that players type to each other. At its longest it fills half of a room's record.
MESSAGES = 25_000
MESSAGES_IN_A_ROW = 10
MESSAGES_SECONDS = 30
# In one table's chat. The summary that its phones share has this many of the latest.
CHAT_A_SECOND = 6
NOTICE_LENGTH = 2_000
# A room that people have played in locks itself after this long without an event.
IDLE_HOURS = 12

# A list has up to SEATS people. This length is for a name, an ID, a group or a table on one.
LISTED_LENGTH = 100
LIST_BYTES = 5 * 1024 * 1024
SAVED_LISTS = 200
# Unpacked, and in the rectangles from A1 to the last row and column of each sheet.
WORKBOOK_BYTES = 50 * 1024 * 1024
WORKBOOK_CELLS = 1_000_000

QUESTIONS = 200
QUESTION_LENGTH = 200
CHOICES = 8
CHOICE_LENGTH = 80
ANSWER_LENGTH = 500
# Of one question. A vote has up to `OPTIONS` choices, whose words are cut to `OPTION_LENGTH`.
THEMES = 12
THEME_LENGTH = 60
OPTIONS = 60
OPTION_LENGTH = 140
TYPED_IN = 500
TYPED_IN_AT_ONCE = 100
LARGEST_ANSWER = 999_999_999
# Anonymous answers have results, for the room or for a table, only from this many.
FEWEST_ANONYMOUS_ANSWERS = 3
SLIDE_LENGTH = 600
SLIDE_LINES = 12
EARLIER_GROUPS = 8

AGENDA_STEPS = 60
LONGEST_STEP_MINUTES = 240
SPEAKER_NOTES_LENGTH = 2_000
AGENDA_BYTES = 100 * 1024
COMMENTARY_LENGTH = 6_000
REWORDINGS = 10
HEADLINE_LENGTH = 300
EVIDENCE_LENGTH = 800
QUOTES = 2_000
LOGO_BYTES = 2 * 1024 * 1024

SHORTEST_ROUND = 30
LONGEST_ROUND = 2 * 60 * 60

MESSAGE_BYTES = 16 * 1024
MESSAGE_NESTING = 8
COMMANDS_PER_SECOND = 20
SOCKETS_PER_SEAT = 8
# Every room fits in an archive that can be imported. No round starts and no question is asked
# past the first of these sizes, and play stops at the second. Names and the logos need the rest.
ARCHIVE_BYTES_TO_BEGIN = 70 * 1024 * 1024
ARCHIVE_BYTES_TO_GO_ON = 85 * 1024 * 1024
UPLOAD_BYTES = 100 * 1024 * 1024
