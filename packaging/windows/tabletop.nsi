; Installs for the current user, so it needs no administrator. installers/windows.py gives the
; defines. Players' games are in $LOCALAPPDATA\Tabletop, which nothing here touches.

Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh
!include WinVer.nsh
!include WordFunc.nsh
!include x64.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabletop"
!define EXTENSION "Software\Classes\.tabletop"
!define FILE_TYPE "Tabletop.Game"
!define APP "$INSTDIR\tabletopw.exe"

Name "Tabletop"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Tabletop"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText "Tabletop ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Tabletop"
VIAddVersionKey /LANG=0 "FileDescription" "Tabletop Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "words.nsh"

; A program that is running cannot be opened for writing, and must not lose its libraries.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "tabletopw.exe"
  !insertmacro WaitUntilClosed "tabletop.exe"
  ; Only our own folders, and only where we are installed: /D= may name a folder that is in use.
  ${If} ${FileExists} "$INSTDIR\tabletopw.exe"
  ${OrIf} ${FileExists} "$INSTDIR\_internal\tabletop\*"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "$INSTDIR\tabletop.exe"
  Delete "$INSTDIR\tabletopw.exe"
!macroend

; Takes our folder out of the user's PATH, then adds `suffix`. NSIS's strings are short, so a
; PATH that might not fit is left as it is. The call asks for its size in bytes, unexpanded, under
; HKEY_CURRENT_USER.
!macro EditPath suffix
  System::Call 'advapi32::RegGetValueW(p -2147483647, w "Environment", w "Path", \
    i 0x1000FFFF, p 0, p 0, *i 0 r1) i .r2'
  StrLen $3 ";${suffix};;"
  IntOp $1 $1 / 2
  IntOp $1 $1 + $3
  ${If} $2 = 0
  ${OrIf} $2 = 2 ; There is no PATH yet.
    ${If} $1 < ${NSIS_MAX_STRLEN}
      ReadRegStr $0 HKCU "Environment" "Path"
      ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $0
      StrCpy $0 $0 -1
      StrCpy $0 "$0${suffix}" "" 1
      ${If} $0 == ""
        DeleteRegValue HKCU "Environment" "Path"
      ${Else}
        WriteRegExpandStr HKCU "Environment" "Path" $0
      ${EndIf}
      SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
    ${EndIf}
  ${EndIf}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tabletop.lnk" "${APP}"

  WriteRegStr HKCU "${EXTENSION}" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${EXTENSION}" "Content Type" "${MIME_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(Game)"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "${APP},0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${APP}" --desktop "%1"'
  !insertmacro AnnounceFileTypes
  !insertmacro EditPath ";$INSTDIR"

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Tabletop"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${APP}"
  WriteRegStr HKCU "${ENTRY}" "Publisher" "${PUBLISHER}"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tabletop.lnk"

  ReadRegStr $0 HKCU "${EXTENSION}" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${EXTENSION}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  !insertmacro AnnounceFileTypes
  !insertmacro EditPath ""
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
