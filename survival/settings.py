"""One settings file. Whatever differs between installations comes from the environment."""

from pathlib import Path
from urllib.parse import urlsplit

from survival.accounts.credential_kinds import LIFETIMES, Kind
from survival.engine import limits
from survival.system import environment, logs
from survival.web import assets

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static files, translations and the help inside the package.
RESOURCES = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = environment.data_dir()
PUBLIC_URL = environment.public_url()
TRUSTED_PROXIES = environment.trusted_proxies()
REDIS_URL = environment.redis_url()
RETENTION_DAYS = environment.whole_number("SURVIVAL_RETENTION_DAYS")
PRIVACY_NOTICE, REQUIRE_AGREEMENT = environment.privacy_notice()
COMMANDS_PER_SECOND = (
    environment.whole_number("SURVIVAL_COMMANDS_PER_SECOND") or limits.COMMANDS_PER_SECOND
)

DEBUG = False
SECRET_KEY = environment.secret_key(DATA_DIR)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, object]] = {
    "default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}
if REDIS_URL:
    # The default Redis layer drops messages under load and dies when idle.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "survival",
    "survival.accounts",
    "survival.rooms",
    "survival.people",
    "survival.venue",
    "survival.workshops",
    "survival.review",
    "survival.rehearsal",
    "bank",
    "knockmdown",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "survival.web.middleware.content_security_policy",
    "survival.web.middleware.secure_cookies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "survival.review.middleware.DamagedRooms",
    "survival.web.middleware.DatabaseOutage",
]
ROOT_URLCONF = "survival.urls"
ASGI_APPLICATION = "survival.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [RESOURCES / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "survival.help.links",
                "survival.web.direction",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
STATIC_URL = f"/static/{assets.version(RESOURCES)}/"

SESSION_COOKIE_AGE = int(LIFETIMES[Kind.SIGN_IN].total_seconds())
LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "rooms"
LOGOUT_REDIRECT_URL = "sign_in"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("pt", "Português"),
    ("ar", "العربية"),
    ("zh-hans", "简体中文"),
]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LOCALE_PATHS = [RESOURCES / "locale"]
TIME_ZONE = "UTC"

# On a laptop, phones come by whatever address the venue's network gave it.
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "survival.web.pages.stale_form"
BEHIND_PROXY = PUBLIC_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = BEHIND_PROXY
# Browsers ignore this header over plain http, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if BEHIND_PROXY else None
if BEHIND_PROXY:
    # From any peer, because all that it decides is whether that peer is sent on to https.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    # Django advises HSTS for subdomains and its preload list, which would bind the owner's others.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "survival.system.logs.Redacting",
            "format": "%(asctime)s [%(process)d] %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"repeats": {"()": logs.Repeats}},
    "handlers": {
        "console": {
            "class": "survival.system.console.QueuedConsole",
            "formatter": "plain",
            "filters": ["repeats"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        "django.security.DisallowedHost": {"filters": [logs.wrong_host]},
        "survival": {"level": "INFO"},
        # It writes a traceback for each second without Redis. `wakeups` says so in one line.
        "channels_redis": {"level": "CRITICAL"},
    },
}
