#!/usr/bin/env bash
# For a throwaway build machine: loads the secrets that docs/releasing.md lists into a new default
# keychain, and prints the variables that make build.py use them.
set -euo pipefail
folder=$(mktemp -d)
keychain=$folder/signing.keychain-db
password=$(uuidgen)

{
  base64 --decode <<<"$MACOS_CERTIFICATE" >"$folder/certificate.p12"
  security create-keychain -p "$password" "$keychain"
  security set-keychain-settings -lut 21600 "$keychain"
  security unlock-keychain -p "$password" "$keychain"
  security import "$folder/certificate.p12" -k "$keychain" -P "$MACOS_CERTIFICATE_PASSWORD" \
    -T /usr/bin/codesign
  rm "$folder/certificate.p12"
  security set-key-partition-list -S apple-tool:,apple:,codesign: -s -k "$password" "$keychain"
  security list-keychains -d user -s "$keychain" login.keychain
  security default-keychain -s "$keychain"
} >/dev/null

identity=$(security find-identity -v -p codesigning "$keychain" |
  awk '/Developer ID Application/ && !found++ { print $2 }')
[ -n "$identity" ] || { echo "That is not a Developer ID Application certificate." >&2; exit 1; }
echo "MACOS_SIGN_IDENTITY=$identity"

if [ -n "${APPLE_ID:-}" ]; then
  xcrun notarytool store-credentials tabletop --apple-id "$APPLE_ID" \
    --password "$APPLE_APP_PASSWORD" --team-id "$APPLE_TEAM_ID" >&2
  echo "MACOS_NOTARY_PROFILE=tabletop"
fi
