AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Time Capsule, a Telegram bot that returns sealed letters on the day their writer chose

Parameters:
  HomeTimezone:
    Type: String
    Default: UTC
    Description: The IANA zone that people start in, such as Europe/Berlin
    AllowedPattern: "[A-Za-z0-9_+/-]+"
  Access:
    Type: String
    Default: invite
    AllowedValues: [invite, open]
    Description: Whether joining needs the invite link
  AlarmEmail:
    Type: String
    Default: ""
    Description: Where alarms are mailed. If it is empty, timecapsule setup asks for an address
  MemorySize:
    Type: Number
    Default: 512
    MinValue: 512
    MaxValue: 10240
    Description: Each function's memory in MB, which also sets its speed. Many new accounts refuse more than 512
  StoragePerPersonMB:
    Type: Number
    Default: 2000
    MinValue: 1
    Description: How much one person may store, in MB
  TrustedCalendarHosts:
    Type: String
    Default: ""
    Description: Calendar hosts that may be private or plain HTTP, each as host:port, with commas between
    AllowedPattern: "[A-Za-z0-9_.:, \\[\\]-]*"
  DriveTimes:
    Type: String
    Default: "off"
    AllowedValues: ["off", "on"]
    Description: Whether /leave asks Amazon Location how long a drive takes. AWS charges for each question
  TelegramApiUrl:
    Type: String
    Default: https://api.telegram.org
    Description: Change this only for a self-hosted Bot API server
    AllowedPattern: "https?://.+"
  DeletionProtection:
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
    Description: Refuse any request to delete the table
  LocalEndpoint:
    Type: String
    Default: ""
    Description: Leave empty. Local runs point this at an AWS emulator

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasDriveTimes: !Equals [!Ref DriveTimes, "on"]
  HasLocalEndpoint: !Not [!Equals [!Ref LocalEndpoint, ""]]

Globals:
  Function:
    Runtime: python3.13 # Named only here. The builds read it through scripts/lambda-python.
    Architectures: [x86_64]
    Handler: app.handler
    Layers: [!Ref CoreLayer]
    Environment:
      Variables:
        STACK_NAME: !Ref AWS::StackName
        TABLE_NAME: !Ref Table
        BUCKET_NAME: !Ref Bucket
        HOME_TIMEZONE: !Ref HomeTimezone
        ACCESS: !Ref Access
        STORAGE_PER_PERSON_MB: !Ref StoragePerPersonMB
        TRUSTED_CALENDAR_HOSTS: !Ref TrustedCalendarHosts
        DRIVE_TIMES: !Ref DriveTimes
        TELEGRAM_API_URL: !Ref TelegramApiUrl
        # `sam local invoke` can override only the variables that are declared here.
        AWS_ENDPOINT_URL: !If [HasLocalEndpoint, !Ref LocalEndpoint, !Ref AWS::NoValue]

Resources:
  CoreLayer:
    Type: AWS::Serverless::LayerVersion
    Properties:
      ContentUri: layers/core
      CompatibleArchitectures: [x86_64]
      RetentionPolicy: Delete
    Metadata:
      BuildMethod: makefile
      BuildArchitecture: x86_64

  WebhookFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Talks to people. Holds the public key only, so it cannot read what it seals
      CodeUri: functions/webhook
      MemorySize: !Ref MemorySize
      Timeout: 50 # Telegram gives up at 60.
      LoggingConfig:
        LogGroup: !Ref WebhookLogs
      FunctionUrlConfig:
        AuthType: NONE # Telegram cannot sign requests; it sends a secret header instead.
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:Query
                - dynamodb:ConditionCheckItem
                - dynamodb:PutItem
                - dynamodb:UpdateItem
                - dynamodb:DeleteItem
                - dynamodb:BatchWriteItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: s3:PutObject
              Resource: !Sub ${Bucket.Arn}/media/*
            - Effect: Allow
              Action: events:PutEvents
              Resource: !Sub arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:event-bus/default
            # Named one by one: a wildcard would take in the private key.
            - Effect: Allow
              Action: ssm:GetParameter # One at a time: ministack denies GetParameters on named resources.
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/bot-token
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/webhook-secret
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/invite-code
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/seal-public-key
            - !If
              - HasDriveTimes
              - Effect: Allow
                Action: [geo-places:Geocode, geo-places:SearchText, geo-routes:CalculateRoutes]
                Resource:
                  - !Sub arn:${AWS::Partition}:geo-places:${AWS::Region}::provider/default
                  - !Sub arn:${AWS::Partition}:geo-routes:${AWS::Region}::provider/default
              - !Ref AWS::NoValue

  DeliveryFunction:
    Type: AWS::Serverless::Function
    Properties:
      Description: Returns what is due. The only holder of the private key
      CodeUri: functions/delivery
      MemorySize: !Ref MemorySize
      Timeout: 280 # With its lease, a run that a tick starts is over before the next.
      LoggingConfig:
        LogGroup: !Ref DeliveryLogs
      Environment:
        Variables:
          WEBHOOK_URL: !GetAtt WebhookFunctionUrl.FunctionUrl
          RUNTIME_ENDS_ON: "2029-06-30" # When AWS deprecates the Runtime above. Keepers are told six months before.
          # Without a fixed threshold, glibc lets each worker thread keep the memory of a file it has sent.
          MALLOC_MMAP_THRESHOLD_: "1048576"
      EventInvokeConfig: # The next tick is the retry.
        MaximumRetryAttempts: 0
        MaximumEventAgeInSeconds: 300
      Events:
        Evening:
          Type: ScheduleV2
          Properties:
            Description: 20:00 at home
            OmitName: true # SAM's own name is the same in every stack, so a second one would collide.
            ScheduleExpression: cron(0 20 * * ? *)
            ScheduleExpressionTimezone: !Ref HomeTimezone
            FlexibleTimeWindow:
              Mode: "OFF"
        Tick:
          Type: Schedule
          Properties:
            Description: Everyone else's 20:00, the end of quiet hours, and retries
            Schedule: cron(0/5 * * * ? *)
        Requested: # Someone is waiting for a capsule or their book, or the last run left a backlog.
          Type: EventBridgeRule
          Properties:
            Pattern:
              source: [timecapsule]
              detail-type: [!Ref AWS::StackName]
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:Query
                - dynamodb:Scan # To list everyone for the keepers' copy.
                - dynamodb:PutItem
                - dynamodb:UpdateItem
                - dynamodb:ConditionCheckItem
                - dynamodb:DeleteItem
                - dynamodb:BatchWriteItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: dynamodb:Query
              Resource: !Sub ${Table.Arn}/index/wake
            - Effect: Allow
              Action: [s3:GetObject, s3:PutObject, s3:DeleteObject, s3:DeleteObjectVersion]
              Resource: !Sub ${Bucket.Arn}/media/*
            - Effect: Allow
              Action: [s3:ListBucket, s3:ListBucketVersions]
              Resource: !GetAtt Bucket.Arn
            - Effect: Allow
              Action: events:PutEvents
              Resource: !Sub arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:event-bus/default
            - Effect: Allow
              Action: ssm:GetParameter # One at a time: ministack denies GetParameters on named resources.
              Resource:
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/bot-token
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/seal-public-key
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/seal-private-key
                - !Sub arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/table-name

  # Renaming Table or Bucket, or changing the table's keys, would replace it with an empty one.
  # `timecapsule setup` gives the stack a policy that forbids such an update.
  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain # A failed first deployment could not roll back if it had to delete a protected table.
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
        - {AttributeName: wake_shard, AttributeType: S}
        - {AttributeName: wake_at, AttributeType: "N"}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      GlobalSecondaryIndexes:
        - IndexName: wake
          KeySchema:
            - {AttributeName: wake_shard, KeyType: HASH}
            - {AttributeName: wake_at, KeyType: RANGE}
          Projection:
            ProjectionType: KEYS_ONLY
      TimeToLiveSpecification: # Only receipts carry it.
        AttributeName: expires_at
        Enabled: true
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      DeletionProtectionEnabled: !Ref DeletionProtection
      SSESpecification:
        SSEEnabled: false # Still encrypted, under a key that AWS owns: free, and impossible to disable.

  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault:
              SSEAlgorithm: AES256
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      VersioningConfiguration:
        Status: Enabled
      LifecycleConfiguration:
        Rules:
          - Id: OldVersions
            Status: Enabled
            NoncurrentVersionExpiration:
              NoncurrentDays: 35
            ExpiredObjectDeleteMarker: true

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Sid: TlsOnly
            Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition:
              Bool:
                aws:SecureTransport: "false"

  WebhookLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  DeliveryLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: 30

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  SilenceAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: No delivery run has finished for two hours. Run timecapsule doctor
      Namespace: TimeCapsule
      MetricName: RunFinished
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 600
      EvaluationPeriods: 12
      ComparisonOperator: LessThanThreshold
      Threshold: 1
      TreatMissingData: breaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  OverdueAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A capsule that could be delivered is more than a day late. Run timecapsule doctor
      Namespace: TimeCapsule
      MetricName: LatenessSeconds
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Maximum
      Period: 900 # Three runs, so one that does not finish leaves no gap.
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 86400
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  SelfCheckAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The seal key, bot token, webhook or table is not what it should be. Run timecapsule doctor
      Namespace: TimeCapsule
      MetricName: SelfCheckFailed
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  FaultAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An update, a capsule or a stored item could not be handled. The logs name it
      Namespace: TimeCapsule
      MetricName: Fault
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 7200
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  WebhookRetryAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: For half an hour the webhook has been asking Telegram to try again. The logs say why
      Namespace: TimeCapsule
      MetricName: UpdateDeferred
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 600
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  WebhookErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The webhook function crashed or timed out
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref WebhookFunction}]
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

  DeliveryErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The delivery function crashed or timed out
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{Name: FunctionName, Value: !Ref DeliveryFunction}]
      Statistic: Sum
      Period: 900
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]
      OKActions: [!Ref AlarmTopic]

Outputs:
  WebhookUrl:
    Description: Where Telegram sends updates. `timecapsule setup` registers it
    Value: !GetAtt WebhookFunctionUrl.FunctionUrl
