@echo off
title Survival
if not exist "%~dp0program\python.exe" goto zipped
echo Starting Survival. The first time can take a minute.
"%~dp0program\python.exe" -m survival serve --open %*
rem A crash gives a negative status, which "if errorlevel 1" would take for success.
if %errorlevel% neq 0 pause
exit /b

:zipped
echo Survival cannot start from inside the zip file.
echo Right-click the zip file, choose Extract All, and start Survival from the new folder.
pause
