"""What a command prints."""

from io import StringIO

from django.core.management import call_command

from bank.management.commands import deal, plan


def survival(line):
    name, *arguments = line.split()
    printed = StringIO()
    call_command({"deal": deal, "plan": plan}[name].Command(), *arguments, stdout=printed)
    return printed.getvalue()
