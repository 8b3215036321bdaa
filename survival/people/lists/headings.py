"""What a column's heading says that it holds."""

from enum import StrEnum

import regex

from survival.rooms.seats.names import likeness


class Role(StrEnum):
    NONE = "none"
    NAME = "name"
    FIRST = "first"
    LAST = "last"
    ID = "id"
    EMAIL = "email"
    GROUP = "group"
    TABLE = "table"


NAMING = {Role.NAME, Role.FIRST, Role.LAST}

# Of two columns for one role, the one whose heading comes earlier here is taken.
_HEADINGS = {
    Role.NAME: """full name, name, names, display name, first and last name, name and surname,
        nombre completo, nombre y apellidos, nombre y apellido, apellidos y nombre, nombre, nombres,
        vollständiger name, vor- und nachname, name vorname, nachname vorname, namen,
        nom complet, nom et prénom, prénom et nom, nom prénom, prénom nom, nom, noms,
        nome completo, nome, nomes, naam, nominativo, imię i nazwisko, фио,
        الاسم الكامل, الاسم, اسم, الأسماء, اسم الطالب, اسم الموظف, اسم المشارك,
        姓名, 全名, 名字, 学生姓名, 员工姓名, 氏名, 名前,
        student, pupil, participant, attendee, delegate, employee, person, learner, guest, who,
        students, pupils, participants, attendees, people,
        participante, participantes, alumno, alumna, estudiante, empleado, asistente,
        teilnehmer, teilnehmerin, teilnehmende, schüler, schülerin, mitarbeiter,
        élève, étudiant, salarié, collaborateur, aluno, estudante, funcionário, colaborador,
        الطالب, المشارك, الموظف, 学生, 学员, 员工, 参与者""",
    Role.FIRST: """first name, first names, first, given name, given names, forename, forenames,
        primer nombre, nombre de pila, vorname, vornamen, prénom, prénoms, primeiro nome,
        nome próprio, voornaam, imię, имя, الاسم الأول, 名""",
    Role.LAST: """last name, last, surname, family name, apellidos, apellido, primer apellido,
        segundo apellido, apellido 1, apellido 2, apellido paterno, apellido materno, nachname,
        familienname, nom de famille, sobrenome, apelido, último nome, achternaam, cognome,
        nazwisko, фамилия, اسم العائلة, الاسم الأخير, اللقب, 姓, 姓氏""",
    Role.ID: """id, id number, id no, identifier, student number, student no, employee number,
        employee no, staff number, staff no, personnel number, roll number, roll no, sis user id,
        número de id, identificador, identificación, número de identificación, matrícula, dni,
        número de empleado, legajo, id-nummer, personalnummer, personalnr, matrikelnummer, kennung,
        numéro d’identification, identifiant, matricule, numéro étudiant, número de identificação,
        identificação, número de aluno, المعرف, رقم المعرف, الرقم التعريفي, رقم الهوية,
        الرقم الوظيفي, الرقم الجامعي, رقم الطالب, 学号, 工号, 编号, 员工编号, id号""",
    Role.EMAIL: """email, email address, mail, email id, correo, correo electrónico,
        dirección de correo, dirección de correo electrónico, e-mail-adresse, mailadresse, courriel,
        adresse de courriel, adresse e-mail, adresse mail, adresse électronique, mél,
        endereço de e-mail, correio eletrónico, البريد الإلكتروني, عنوان البريد الإلكتروني, البريد,
        邮箱, 电子邮件, 电子邮箱, 电子邮件地址, 邮件, 邮箱地址""",
    Role.GROUP: """department, dept, departamento, depto, abteilung, département, service,
        afdeling, reparto, dipartimento, dział, отдел, القسم, الإدارة, 部门, 系别,
        class, clase, klasse, classe, turma, الصف, الفصل, 班级, section, sección, seção, الشعبة,
        group, groups, grupo, gruppe, groupe, groep, gruppo, المجموعة, 组, 小组, 分组, 组别,
        division, business unit, unit, function, área, bereich, setor, form, cohort, curso,
        team, equipo, équipe, equipa, الفريق, 团队""",
    Role.TABLE: """table, mesa, tisch, tischnummer, tafel, tavolo, الطاولة, طاولة, رقم الطاولة,
        桌, 桌号, 桌次, 桌子""",
}
# "Employee name" and "Nombre del alumno" are names, but "Manager’s name" is not.
_WHOSE = """employee student pupil participant attendee delegate learner staff member user guest s
    work business school primary your alumno estudiante participante empleado teilnehmer
    teilnehmers mitarbeiter schüler élève étudiant aluno funcionário de del du do da des l"""
# "Table no." and "Department name" are a table and a group.
_FILLERS = "name nombre nom nome number no nr n número numéro"


def _words(heading: str) -> list[str]:
    return regex.findall(r"[\p{L}\p{N}]+", likeness(heading))


def key(heading: str) -> str:
    """The same whatever its case, accents, spaces and punctuation."""
    return "".join(_words(heading))


_KNOWN = {
    key(heading): (role, rank)
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(","))
}
_WHOSE_WORDS, _FILLER_WORDS = set(_words(_WHOSE)), set(_words(_FILLERS))
_LONGEST = 60


def meaning(heading: str) -> tuple[Role, int]:
    """Its role, and its rank among the headings for that role."""
    if len(heading) <= _LONGEST:
        # "Email (work)", and a heading in two languages.
        for part in (heading, *regex.split(r"[(（/\n]", heading)[:1]):
            words = _words(part)
            own = [word for word in words if word not in _WHOSE_WORDS]
            if found := _KNOWN.get("".join(words)) or _KNOWN.get("".join(own)):
                return found
            found = _KNOWN.get("".join(word for word in own if word not in _FILLER_WORDS))
            if found and found[0] in (Role.GROUP, Role.TABLE):
                return found
    return Role.NONE, 0


def role_of(heading: str) -> Role:
    return meaning(heading)[0]
